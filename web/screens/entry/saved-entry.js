/**
 * An entry as the device keeps it: its text, and the way back for Undo.
 *
 * @import { Slot } from "../../engine/boundary.js"
 * @typedef {{text: string, at: Slot | null, mended?: boolean}} Point
 * @typedef {{now: Point, earlier: Point[]}} SavedEntry
 */
import { readLocal, writeLocal } from "../../base/local.js";

/** Hundreds of steps of a real deal. Saved games need the rest of localStorage. */
const MOST_CHARACTERS_KEPT = 60_000;

/** @param {any} point */
const isPoint = (point) =>
  typeof point?.text === "string" &&
  (point.at === null || (point.at?.length === 2 && Array.isArray(point.at)));

/**
 * @param {string} game
 * @returns {SavedEntry}
 */
export function readEntry(game) {
  const text = String(readLocal(`entry:${game}`) ?? "");
  const stored = readLocal(`entry-steps:${game}`);
  const points = Array.isArray(stored) ? stored.filter(isPoint) : [];
  // The text stands alone, as the first release wrote it, if its steps are lost or stale.
  const now = points.at(-1)?.text === text ? points.pop() : { text, at: null };
  return { now, earlier: points };
}

/**
 * @param {string} game
 * @param {string} text
 */
export const writeText = (game, text) => writeLocal(`entry:${game}`, text);

/**
 * @param {string} game
 * @param {SavedEntry} saved
 */
export function writeEntry(game, { now, earlier }) {
  let room = MOST_CHARACTERS_KEPT;
  const points = [...earlier, now];
  const lastLeftOut = points.findLastIndex((point) => {
    room -= JSON.stringify(point).length;
    return room < 0;
  });
  writeText(game, now.text);
  writeLocal(`entry-steps:${game}`, points.slice(lastLeftOut + 1));
}
