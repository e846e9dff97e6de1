/** @import { GameRecord } from "../types.js" */

/**
 * Whether `longer` is the same attempt as `shorter`, with all of its journal.
 *
 * @param {any} longer
 * @param {any} shorter either may be damaged, or from another version
 */
export function continues(longer, shorter) {
  return (
    typeof longer?.moves === "string" &&
    typeof shorter?.moves === "string" &&
    longer.v === shorter.v &&
    longer.deal === shorter.deal &&
    `${longer.moves} `.startsWith(`${shorter.moves} `)
  );
}

/**
 * Put a record among others without erasing a move. One that has diverged from the record with
 * its id goes under that id and a "+", so merging it again finds the same place.
 *
 * @param {Map<string, unknown>} stored by id
 * @param {GameRecord} record
 * @returns {{kept: GameRecord, changed: boolean}} `changed` is false if more was stored already
 */
export function merge(stored, record) {
  for (let id = record.id; ; id += "+") {
    const kept = { ...record, id };
    const other = stored.get(id);
    if (!stored.has(id) || continues(record, other)) {
      stored.set(id, kept);
      return { kept, changed: true };
    }
    if (continues(other, record)) return { kept, changed: false };
  }
}
