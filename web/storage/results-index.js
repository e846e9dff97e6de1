/**
 * Lists of results need a little of every record, and IndexedDB is slow to hand over thousands of
 * values. So the index keeps those parts in one value, beside a mark for each attempt that has
 * been saved since. It is only a cache: play and backups never read it.
 *
 * @import { IDBPDatabase, IDBPObjectStore } from "idb"
 * @import { GameRecord, Result } from "../engine/boundary.js"
 */

import { build } from "../base/build.js";
import { byId, copiesOf, RECORDS, RESULTS_INDEX, withDatabase } from "./database.js";
import { isRecord, originalId } from "./merge.js";

/** A number, so that it is no attempt's mark. */
const ROWS_KEY = 0;
const FEWEST_ROWS = 1000;
const MOST_MARKS = 100;

/**
 * @param {GameRecord} record
 * @returns {Result}
 */
export function rowOf(record) {
  const { id, deal, shared, began, played, status, helped, practice, summary, unseen } = record;
  return [id, deal, shared, began, played, status, helped, practice, summary, unseen];
}

/**
 * Every stored value, each either as a row or whole.
 *
 * @param {string[]} wantedWhole ids
 */
export const readResultsIndex = (wantedWhole) =>
  withDatabase(async (database) => (await fromIndex(database, wantedWhole)) ?? rewrite(database));

/**
 * @param {IDBPDatabase} database
 * @param {string[]} wantedWhole
 */
async function fromIndex(database, wantedWhole) {
  const transaction = database.transaction([RECORDS, RESULTS_INDEX]);
  const [records, index] = [RECORDS, RESULTS_INDEX].map((name) => transaction.objectStore(name));
  const [kept, marks] = await Promise.all([
    index.get(ROWS_KEY),
    index.getAllKeys(IDBKeyRange.lowerBound("")),
  ]);
  const changed = new Set([...marks.map(String), ...wantedWhole.map(originalId)]);
  if (kept?.version !== build.version || changed.size > MOST_MARKS) return null;
  const reading = Promise.all([
    records.count(),
    ...[...changed].map((id) => records.getAll(copiesOf(id))),
  ]);
  /** @type {Result[]} */
  const all = JSON.parse(kept.text);
  const rows = all.filter(([id]) => !changed.has(originalId(id)));
  const [count, ...copies] = await reading;
  const values = byId(copies.flat());
  // A tab of an earlier release leaves no marks.
  return rows.length + values.size === count ? { rows, values } : null;
}

/** @param {IDBPDatabase} database */
async function rewrite(database) {
  const transaction = database.transaction([RECORDS, RESULTS_INDEX], "readwrite");
  const values = await transaction.objectStore(RECORDS).getAll();
  // With storage full there is no index, and the lists are merely slower.
  Promise.allSettled([fill(transaction.objectStore(RESULTS_INDEX), values), transaction.done]);
  return { rows: /** @type {Result[]} */ ([]), values: byId(values) };
}

/**
 * @param {IDBPObjectStore<unknown, string[], typeof RESULTS_INDEX, "readwrite">} index
 * @param {unknown[]} values
 */
async function fill(index, values) {
  await index.clear();
  if (values.length < FEWEST_ROWS) return;
  const unreadable = values.filter((value) => !isRecord(value));
  await Promise.all(
    unreadable.map((value) => index.put(true, originalId(String(Object(value).id)))),
  );
  const text = JSON.stringify(values.filter(isRecord).map(rowOf));
  await index.put({ version: build.version, text }, ROWS_KEY);
}
