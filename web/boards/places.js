/**
 * Boards name what is tapped by a key: a card in Fourteen Out, a cell's number in poker. The
 * engine's moves name places.
 *
 * @import { Board, Note, Status } from "../types.js"
 * @typedef {{board: Board, note: Note, picked: string[], status: Status}} Scene
 */

/**
 * @param {Board} board
 * @param {string} key
 * @returns {number} -1 for a card that cannot be picked
 */
export function placeOf({ columns }, key) {
  if (!columns) return Number(key);
  return columns.findIndex((column) => column.some(({ card, free }) => free && card === key));
}

/**
 * @param {Board} board
 * @param {number[]} places
 */
export function isLegal({ legal }, places) {
  const sorted = String(places.toSorted((low, high) => low - high));
  return legal?.some((move) => String(move) === sorted) ?? true;
}
