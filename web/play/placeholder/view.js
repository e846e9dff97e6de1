/**
 * The view that the page makes by itself, of any game, from its cards and a journal.
 *
 * @import { AttemptView, Board, Control, EngineCommand, Note } from "../../engine/boundary.js"
 * @import { Text } from "../../language/say.js"
 * @import { Cards } from "./deal.js"
 * @import { ParsedLink } from "./link.js"
 * @typedef {Omit<AttemptView, "board"> & {board: Board | null}} PageView its cards may be still to come
 */

import { DAY_NUMBER, HOME } from "../../base/constants.js";
import { withParameter } from "../../base/links.js";
import { drawerFor } from "../../boards/index.js";
import { isLegal } from "../../boards/kit/places.js";

const FIRST_PLACE = "a".charCodeAt(0);
/** An entry of more letters is a word. */
const LONGEST_MOVE = 3;

/**
 * @param {Text} text
 * @returns {Note}
 */
export const plainNote = (text) => ({
  text,
  tone: "plain",
  actions: [],
  marks: {},
});

/**
 * @param {EngineCommand} command
 * @returns {string | null} what it adds to a journal, if the page can tell
 */
export function entryFor(command) {
  if (command.do === "move")
    return String.fromCharCode(...command.places.map((at) => FIRST_PLACE + at));
  return ["undo", "redo", "restart"].includes(command.do) ? command.do : null;
}

/**
 * The moves on the board after a journal, and which controls apply there.
 *
 * @param {string[]} journal
 */
function lineAfter(journal) {
  /** @type {{moves: string[], undone: string[]}} */
  let line = { moves: [], undone: [] };
  const restarted = [];
  for (const entry of journal) {
    const { moves, undone } = line;
    if (entry.length <= LONGEST_MOVE) line = { moves: [...moves, entry], undone: [] };
    else if (entry === "redo") moves.push(...undone.splice(-1));
    else if (entry === "undo" && moves.length) undone.push(...moves.splice(-1));
    else if (entry === "undo") line = restarted.pop() ?? line;
    else if (entry === "restart" && moves.length) {
      restarted.push(line);
      line = { moves: [], undone: [...undone, ...moves.toReversed()] };
    }
  }
  const { moves, undone } = line;
  /** @type {Record<string, number>} */
  const offered = {
    undo: moves.length + restarted.length,
    redo: undone.length,
    restart: moves.length,
  };
  return { moves, offered };
}

/**
 * @param {ParsedLink} parsed
 * @param {Cards} cards
 * @param {string[]} moves
 * @param {Board} [known]
 * @returns {Board | null} null if a move is against the rule
 */
function boardAfter({ game }, { piles }, moves, known) {
  const { dealtBoard, optimisticMove } = drawerFor(game.board);
  if (!dealtBoard || !optimisticMove) return null;
  let board = dealtBoard(piles, game.dealing, known);
  for (const move of moves) {
    const places = [...move].map((letter) => letter.charCodeAt(0) - FIRST_PLACE);
    if (!isLegal(board, places)) return null;
    board = optimisticMove(board, places, piles);
  }
  return board;
}

/**
 * @param {ParsedLink} parsed
 * @param {Cards | null} cards
 * @param {string[]} journal
 * @param {Board} [known] any board of this deal from the engine, whose figures still hold
 * @returns {PageView}
 */
export function viewOf(parsed, cards = null, journal = [], known = undefined) {
  const { game, variant, name, deal, address, share } = parsed;
  const { moves, offered } = lineAfter(journal);
  const board = cards && boardAfter(parsed, cards, moves, known);
  // What a control asks first is written for a game that is not over.
  const isOn = (/** @type {Control} */ { id, action }) =>
    board !== null && offered[id] !== 0 && !(action.confirm && board.legal?.length === 0);
  const link = cards?.dayNumber ? withParameter(deal, DAY_NUMBER, cards.dayNumber) : deal;
  return {
    game: game.id,
    title: game.title,
    name,
    tag: null,
    link: address,
    parent: HOME,
    is_exercise: false,
    board,
    note: plainNote(game.rule),
    menu: [],
    controls: variant.controls.map((control) => ({ ...control, enabled: isOn(control) })),
    result_card: null,
    result_label: null,
    has_result: false,
    keeps_streak: false,
    shares: [{ ...share, link }],
    paper: { goal: "", cards: [] },
    contest: null,
    milestone: 0,
    guided: false,
    pending: false,
    data_file: null,
  };
}
