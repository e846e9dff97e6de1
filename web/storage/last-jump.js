/**
 * One Undo takes back a whole jump. A journal does not show where one began, so the engine says how,
 * and that holds until the journal grows.
 *
 * @import { EngineCommand, GameRecord } from "../engine/boundary.js"
 */
import { readLocal, writeLocal } from "../base/local.js";

/** @type {{id: string, moves: string, undo: EngineCommand} | null} */
let latest = null;

/**
 * @param {GameRecord} record just after the jump
 * @param {EngineCommand} undo
 */
export function noteJump({ id, moves }, undo) {
  latest = { id, moves, undo };
  writeLocal("jump", latest);
}

/**
 * @param {GameRecord} record
 * @returns {EngineCommand | undefined}
 */
export const undoOfJump = ({ id, moves }) =>
  [latest, readLocal("jump")].find((jump) => jump?.id === id && jump.moves === moves)?.undo;
