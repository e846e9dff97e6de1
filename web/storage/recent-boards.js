/**
 * The boards that were drawn last, kept so that a return visit can draw one before the engine is
 * ready. The last of all is written on every move, and the older ones only when it changes.
 *
 * @import { GameRecord, AttemptView } from "../engine/boundary.js"
 * @typedef {{record: GameRecord, view: AttemptView | null}} Snapshot
 */

import { build } from "../base/build.js";
import { readLocal, watchLocal, writeLocal } from "../base/local.js";

const MOST_OLDER_BOARDS = 8;

/** @type {(Snapshot & {version: string}) | null} the last board, unless another tab has drawn one since */
let written = null;
watchLocal("board", () => {
  written = null;
});

/** @param {{record?: GameRecord | null} | null} snapshot */
export const addressOf = (snapshot) => snapshot?.record?.shared || snapshot?.record?.deal;

/** @returns {(Snapshot & {version: string})[]} */
const olderBoards = () => readLocal("shelf") ?? [];

/** @param {Snapshot & {version: string}} snapshot */
function keepAsOlder(snapshot) {
  const rest = olderBoards().filter((one) => addressOf(one) !== addressOf(snapshot));
  writeLocal("shelf", [snapshot, ...rest].slice(0, MOST_OLDER_BOARDS));
}

/**
 * @param {Snapshot} snapshot
 * @param {boolean} isOnScreen
 */
export function writeSnapshot(snapshot, isOnScreen) {
  const [last, latest] = [written ?? readLocal("board"), { ...snapshot, version: build.version }];
  if (last?.record && addressOf(last) !== addressOf(snapshot)) {
    if (!isOnScreen) return keepAsOlder(latest);
    keepAsOlder(last);
  }
  written = latest;
  writeLocal("board", latest);
}

/**
 * @param {string} address
 * @returns {Snapshot | null} its record may be of an earlier format
 */
export function snapshotAt(address) {
  const last = readLocal("board");
  const found =
    addressOf(last) === address ? last : olderBoards().find((one) => addressOf(one) === address);
  if (!found) return null;
  // Another version's view may have another shape. Its record still stands.
  return { record: found.record, view: found.version === build.version ? found.view : null };
}
