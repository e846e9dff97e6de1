/**
 * The last board, kept so that a return visit can draw it before the engine is ready.
 *
 * @import { EngineCommand, GameRecord, View } from "../engine/boundary.js"
 * @typedef {{record: GameRecord, view: View | null, held: EngineCommand | null}} Snapshot
 */
import { site } from "../site.js";
import { readLocal, writeLocal } from "./local.js";

/** @param {Snapshot} snapshot */
export function writeSnapshot(snapshot) {
  writeLocal("board", { ...snapshot, version: site.version });
}

/**
 * @param {string} link
 * @returns {Snapshot | null} its record may be of an earlier format
 */
export function snapshotAt(link) {
  const found = readLocal("board");
  if (!found?.record || (found.record.shared || found.record.deal) !== link) return null;
  // Another version's view may have another shape. Its record and held move still stand.
  return {
    record: found.record,
    view: found.version === site.version ? found.view : null,
    held: typeof found.held === "string" ? fromFormat1(found.held) : found.held,
  };
}

/**
 * @param {string} command such as "move:0,5", "goto:ab cd" or "undo"
 * @returns {EngineCommand | null}
 */
function fromFormat1(command) {
  const [verb, rest] = command.split(":");
  if (verb === "move") return { do: verb, places: rest.split(",").map(Number) };
  if (verb === "goto") return { do: verb, moves: rest.split(" ").filter(Boolean) };
  return verb === "undo" || verb === "redo" || verb === "restart" ? { do: verb } : null;
}
