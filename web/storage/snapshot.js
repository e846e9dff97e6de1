/**
 * The last board, kept so that a return visit can draw it before the engine is ready.
 *
 * @import { GameRecord, View } from "../types.js"
 * @typedef {{record: GameRecord, view: View | null, held: string | null}} Snapshot
 */
import { site } from "../site.js";
import { readLocal, writeLocal } from "./local.js";

/** @param {Snapshot} snapshot */
export function writeSnapshot(snapshot) {
  writeLocal("board", { ...snapshot, version: site.version });
}

/**
 * @param {string} link
 * @returns {Snapshot | null}
 */
export function snapshotAt(link) {
  const found = readLocal("board");
  if (!found?.record || (found.record.shared || found.record.deal) !== link) return null;
  // Another version's view may have another shape. Its record and held move still stand.
  return { ...found, view: found.version === site.version ? found.view : null };
}
