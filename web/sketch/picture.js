/**
 * The views that the page makes by itself: a deal's first picture, and moves pencilled on a board.
 *
 * @import { Board, Control, EngineCommand, Note, View } from "../engine/boundary.js"
 * @import { Glimpse } from "./link.js"
 * @typedef {Omit<View, "board"> & {board: Board | null}} Picture its cards may be still to come
 */
import { drawerFor } from "../boards/index.js";

/**
 * @param {string} text
 * @returns {Note}
 */
export const remark = (text) => ({ text, tone: "plain", actions: [], marks: {}, losses: {} });

/**
 * @param {Glimpse} glimpse
 * @returns {Board | null}
 */
export const firstBoard = ({ game, piles }) =>
  piles && game.dealing ? drawerFor(game.board).sketch(piles, game.dealing) : null;

/**
 * @param {Glimpse} glimpse
 * @param {Board | null} board
 * @returns {Picture}
 */
export const firstPicture = ({ game, variant, name, address, outgoing, parent }, board) => ({
  game: game.id,
  title: game.title,
  name,
  tag: null,
  link: address,
  parent,
  board,
  note: remark(game.rule),
  menu: [],
  controls: variant.controls.map(({ id, action, enabled }) => ({
    id,
    action: id === "share" ? { ...action, command: { do: "share", link: outgoing } } : action,
    enabled: enabled && board !== null,
  })),
  finale: null,
  standing: null,
  result: null,
  contest: null,
  milestone: 0,
  guided: false,
  pending: false,
  data_file: null,
});

/**
 * Draw the commands that need no rule. The first that does need one is held, and ends the list.
 *
 * @param {Picture} picture
 * @param {EngineCommand[]} commands
 * @param {Glimpse | null} glimpse
 * @returns {{picture: Picture, isHolding: boolean}}
 */
export function pencilled(picture, commands, glimpse) {
  if (!picture.board || !commands.length) return { picture, isHolding: false };
  const pencil = glimpse && drawerFor(glimpse.game.board).pencil;
  const boards = [picture.board];
  const isHolding = commands.some((command) => {
    if (command.do === "undo" && boards.length > 1) boards.pop();
    else if (command.do === "move" && pencil && glimpse.piles) {
      boards.push(pencil(boards[boards.length - 1], command.places, glimpse.piles));
    } else return true;
    return false;
  });
  if (!glimpse || !pencil) return { picture, isHolding };
  /** @param {Control} control */
  const updated = (control) => {
    if (control.id === "undo" && boards.length > 1) return { ...control, enabled: true };
    return control.id === "redo" ? { ...control, enabled: false } : control;
  };
  const changes = { note: remark(glimpse.game.rule), controls: picture.controls.map(updated) };
  return { picture: { ...picture, ...changes, board: boards[boards.length - 1] }, isHolding };
}
