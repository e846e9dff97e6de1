/**
 * Merging keeps every copy of an attempt that no other copy covers. That set, and the ids that
 * its members get, depend only on which copies have been seen: not on their order, nor on how often.
 *
 * @import { GameRecord } from "../engine/boundary.js"
 * @typedef {Map<string, unknown>} Stored values by id, of which any may be damaged
 * @typedef {{put: GameRecord[], removed: string[]}} Changes
 */

import { COPY_MARK, FORMAT } from "../base/constants.js";

/**
 * Whether the page can merge and list a value. The engine checks it fully when it is opened.
 *
 * @param {unknown} value
 * @returns {value is GameRecord}
 */
export function isRecord(value) {
  const record = /** @type {Partial<GameRecord> | null} */ (value);
  return (
    record?.v === FORMAT &&
    typeof record.id === "string" &&
    typeof record.deal === "string" &&
    typeof record.moves === "string" &&
    typeof record.summary?.score === "number"
  );
}

/**
 * The id that all copies of an attempt began with.
 *
 * @param {string} id
 */
export function originalId(id) {
  let end = id.length;
  while (id[end - 1] === COPY_MARK) end--;
  return id.slice(0, end);
}

/**
 * @param {GameRecord} record
 * @param {GameRecord} earlier
 */
export const goesOnFrom = (record, earlier) =>
  !earlier.moves || `${record.moves} `.startsWith(`${earlier.moves} `);

/**
 * Whether a record holds all that an earlier copy of it does, in this format or an older one: its
 * moves, its figures, and the result that it made.
 *
 * @param {GameRecord} record
 * @param {unknown} value
 */
export function covers(record, value) {
  const copy = /** @type {GameRecord} */ (value);
  if (!(isRecord(value) || (Object(value).v < FORMAT && typeof copy.moves === "string")))
    return false;
  const goesOn =
    originalId(record.id) === originalId(String(copy.id)) &&
    record.deal === copy.deal &&
    record.began === copy.began &&
    goesOnFrom(record, copy);
  if (!goesOn || !isRecord(value)) return goesOn;
  return (
    (copy.ended === null || (copy.ended === record.ended && copy.practice === record.practice)) &&
    Object.keys(copy.summary).every((figure) => figure in record.summary)
  );
}

/**
 * A fixed order, the same on every device. Of two copies that cover each other, the first is kept.
 *
 * @param {GameRecord} one
 * @param {GameRecord} other
 */
function compare(one, other) {
  if (one.moves !== other.moves) return one.moves < other.moves ? -1 : 1;
  if (one.watched !== other.watched) return other.watched - one.watched;
  const [first, second] = [one, other].map(contents);
  return Number(first > second) - Number(first < second);
}

/** @param {GameRecord} record */
function contents(record) {
  const names = [...Object.keys(record), ...Object.keys(record.summary)].sort();
  return JSON.stringify({ ...record, id: "" }, names);
}

/**
 * Put records among the stored values. Copies of an attempt that have gone different ways are kept
 * under its id, that id and COPY_MARK, and so on. A value that cannot be read keeps its place.
 *
 * @param {Stored} stored changed in place
 * @param {GameRecord[]} records
 * @returns {Changes} what makes the same change to a store
 */
export function merge(stored, records) {
  /** @type {Map<string, {ids: string[], incoming: GameRecord[]}>} */
  const attempts = new Map();
  for (const record of records) {
    const attempt = attempts.get(originalId(record.id)) ?? { ids: [], incoming: [] };
    attempts.set(originalId(record.id), attempt);
    attempt.incoming.push(record);
  }
  for (const id of stored.keys()) attempts.get(originalId(String(id)))?.ids.push(id);

  /** @type {Changes} */
  const changes = { put: [], removed: [] };
  for (const [firstId, { ids, incoming }] of attempts) {
    const before = new Map(ids.map((id) => [id, stored.get(id)]));
    const kept = uncovered([...[...before.values()].filter(isRecord), ...incoming]);
    for (const [id, value] of before) {
      if (kept.some((record) => covers(record, value))) stored.delete(id);
    }
    let id = firstId;
    for (const copy of kept) {
      while (stored.has(id)) id += COPY_MARK;
      const record = copy.id === id ? copy : { ...copy, id };
      stored.set(id, record);
      if (record !== before.get(id)) changes.put.push(record);
    }
    changes.removed.push(...ids.filter((old) => !stored.has(old)));
  }
  return changes;
}

/** @param {GameRecord[]} copies */
function uncovered(copies) {
  return copies
    .sort(compare)
    .filter((copy, place) =>
      copies.every((other, at) => !covers(other, copy) || (at >= place && covers(copy, other))),
    );
}

/**
 * The stored record that holds all of this one.
 *
 * @param {Iterable<unknown>} values
 * @param {GameRecord} record
 */
export const holderOf = (values, record) =>
  [...values].filter(isRecord).find((other) => covers(other, record));
