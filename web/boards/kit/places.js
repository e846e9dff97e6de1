/** @import { Board, EngineCommand, Note } from "../../engine/boundary.js" */

/**
 * What a board's module is given. A spot on the board has a key, and the engine says which place
 * each key stands for.
 *
 * @template {Board} [Shape=Board]
 * @template {Note} [Said=Note]
 * @typedef {object} Scene
 * @property {Shape} board
 * @property {Said} note
 * @property {string[]} picked
 * @property {string | undefined} held the spot whose card is being dragged, or else is picked
 * @property {{key: string, board: Shape} | null} preview the spot aimed at, and the board to come
 * @property {string[]} locked
 * @property {boolean} inWalkthrough
 * @property {boolean} isUnderResultCard whether the card of a result is on show
 * @property {string[]} offered the ids of the figures that that card shows
 * @property {(command: EngineCommand) => void} act
 * @property {() => void} openAside
 */

/**
 * @param {Board} board
 * @param {number[]} places
 */
export function isLegal({ legal, picks, places: spots }, places) {
  const sorted = String(places.toSorted((low, high) => low - high));
  if (legal) return legal.some((move) => String(move) === sorted);
  const onBoard = Object.values(spots).filter((place) => places.includes(place));
  return places.length === picks && onBoard.length === picks;
}

/**
 * A board marks a stack of spots with `data-pile`, and the last of them then stands for it all.
 *
 * @template {Element} Part
 * @param {Part} part of the board
 * @returns {Part}
 */
export const topOfPile = (part) =>
  /** @type {Part} */ (part.closest("[data-pile]")?.lastElementChild ?? part);
