/**
 * Lists of results need a little of every record, and IndexedDB is slow to hand over thousands of
 * values. So the ledger keeps those parts in one value, beside a mark for each attempt that has
 * been saved since. It is only a cache: play and backups never read it.
 *
 * @import { IDBPDatabase, IDBPObjectStore } from "idb"
 * @import { GameRecord, Result } from "../engine/boundary.js"
 */
import { site } from "../site.js";
import { byId, copiesOf, LEDGER, RECORDS, withDatabase } from "./database.js";
import { attemptOf, isRecord } from "./merge.js";

/** A number, so that it is no attempt's mark. */
const ROWS_KEY = 0;
const FEWEST_ROWS = 1000;
const MOST_MARKS = 100;

/**
 * @param {GameRecord} record
 * @returns {Result}
 */
export const rowOf = ({ id, deal, shared, began, played, status, helped, practice, summary }) => [
  id,
  deal,
  shared,
  began,
  played,
  status,
  helped,
  practice,
  summary,
];

/**
 * Every stored value, each either as a row or whole.
 *
 * @param {string[]} wantedWhole ids
 */
export const readLedger = (wantedWhole) =>
  withDatabase(async (database) => (await fromLedger(database, wantedWhole)) ?? rewrite(database));

/**
 * @param {IDBPDatabase} database
 * @param {string[]} wantedWhole
 */
async function fromLedger(database, wantedWhole) {
  const transaction = database.transaction([RECORDS, LEDGER]);
  const [records, ledger] = [RECORDS, LEDGER].map((name) => transaction.objectStore(name));
  const [kept, marks] = await Promise.all([
    ledger.get(ROWS_KEY),
    ledger.getAllKeys(IDBKeyRange.lowerBound("")),
  ]);
  const changed = new Set([...marks.map(String), ...wantedWhole.map(attemptOf)]);
  if (kept?.version !== site.version || changed.size > MOST_MARKS) return null;
  const reading = Promise.all([
    records.count(),
    ...[...changed].map((id) => records.getAll(copiesOf(id))),
  ]);
  /** @type {Result[]} */
  const all = JSON.parse(kept.text);
  const rows = all.filter(([id]) => !changed.has(attemptOf(id)));
  const [count, ...copies] = await reading;
  const values = byId(copies.flat());
  // A tab of an earlier release leaves no marks.
  return rows.length + values.size === count ? { rows, values } : null;
}

/** @param {IDBPDatabase} database */
async function rewrite(database) {
  const transaction = database.transaction([RECORDS, LEDGER], "readwrite");
  const values = await transaction.objectStore(RECORDS).getAll();
  // With storage full there is no ledger, and the lists are merely slower.
  Promise.allSettled([fill(transaction.objectStore(LEDGER), values), transaction.done]);
  return { rows: /** @type {Result[]} */ ([]), values: byId(values) };
}

/**
 * @param {IDBPObjectStore<unknown, string[], typeof LEDGER, "readwrite">} ledger
 * @param {unknown[]} values
 */
async function fill(ledger, values) {
  await ledger.clear();
  if (values.length < FEWEST_ROWS) return;
  const unreadable = values.filter((value) => !isRecord(value));
  await Promise.all(
    unreadable.map((value) => ledger.put(true, attemptOf(String(Object(value).id)))),
  );
  const text = JSON.stringify(values.filter(isRecord).map(rowOf));
  await ledger.put({ version: site.version, text }, ROWS_KEY);
}
