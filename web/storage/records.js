/**
 * The player's games.
 *
 * @import { GameRecord, Result } from "../engine/boundary.js"
 * @import { Range } from "./database.js"
 * @import { Stored } from "./merge.js"
 * @typedef {object} Loaded
 * @property {GameRecord[]} records
 * @property {unknown[]} unreadable
 * @property {boolean} isWhole false if the database could not be read
 */

import { FORMAT } from "../base/constants.js";
import { gameIn } from "../base/links.js";
import { canWriteLocal } from "../base/local.js";
import { isNewer } from "./backup-file.js";
import { byId, mergeRecords, readValues } from "./database.js";
import { reportHealth } from "./health.js";
import { goesOnFrom, holderOf, isRecord, merge, originalId } from "./merge.js";
import { addPending, holdInMemory, pendingWrites, removePending } from "./pending-writes.js";
import { persistQuietly } from "./persist.js";
import { readResultsIndex, rowOf } from "./results-index.js";
import { tellOtherTabs } from "./tabs.js";
import { checkValues } from "./validation.js";

/** The ids of older records that the engine has seen in this visit. A damaged one stays as it is. */
const upgradesTried = new Set();
let upgrading = Promise.resolve();

/**
 * @param {GameRecord} record
 * @param {Promise<unknown>} [lull] until then it waits among the pending writes
 * @returns {Promise<{id: string, forked: boolean}>} the id that it is kept under, and whether it
 *   has just parted from a copy that another tab played on
 */
export async function save(record, lull) {
  const outlivesTab = addPending(record);
  if (lull && outlivesTab) await lull;
  try {
    const { before, after, changed } = await mergeRecords([record]);
    removePending([record]);
    if (changed) tellOtherTabs(record.cards);
    reportHealth({ trouble: null });
    if (record.status !== "seen") persistQuietly();
    const rivals = [...before.values()].filter(isRecord).filter((copy) => hasParted(copy, record));
    return {
      id: holderOf(after.values(), record)?.id ?? record.id,
      forked: after.size > before.size && rivals.length > 0,
    };
  } catch {
    reportHealth({ trouble: outlivesTab ? "reserve" : "nothing-kept" });
    return { id: record.id, forked: false };
  }
}

/**
 * @param {GameRecord} one
 * @param {GameRecord} other
 */
const hasParted = (one, other) =>
  originalId(one.id) === originalId(other.id) && !goesOnFrom(one, other) && !goesOnFrom(other, one);

/** @param {GameRecord[]} records */
export async function saveAll(records) {
  const merged = await mergeRecords(records);
  removePending(records);
  tellOtherTabs(null);
  // The results index is written afresh now, so that the next list need not wait for that.
  await readResultsIndex([]).catch(() => {});
  return merged;
}

/** Finish the saves that a killed tab or full storage left. */
export async function saveLeftovers() {
  for (const record of pendingWrites().filter(isRecord)) await save(record);
}

/** Replace the records of earlier formats. The engine is not waited for unless there are some. */
export function upgrade() {
  upgrading = upgrading.catch(() => {}).then(upgradeUntried);
  return upgrading;
}

async function upgradeUntried() {
  const stored = await readValues({ index: "v", first: 1, last: FORMAT - 1 }).catch(() => null);
  const isOld = (/** @type {unknown} */ value) => Object(value).v < FORMAT;
  const old = [...(stored?.values() ?? []), ...pendingWrites().filter(isOld)];
  if (old.every((value) => upgradesTried.has(Object(value).id))) return;
  const { records } = await checkValues(old, (upgraded) => reportHealth({ upgraded }));
  await saveAll(records).catch(() => holdInMemory(records));
  for (const value of old) upgradesTried.add(Object(value).id);
  reportHealth({ upgraded: null });
}

/**
 * @param {Range | null} [range] every value if absent
 * @returns {Promise<Loaded>}
 */
export async function load(range = null) {
  await upgrade();
  return loadAsStored(range);
}

/**
 * It needs no engine. A record of an earlier format is among the unreadable.
 *
 * @param {Range | null} [range]
 * @returns {Promise<Loaded>}
 */
export async function loadAsStored(range = null) {
  const waiting = pendingWrites().filter((value) => !range || isIn(range, value));
  return withPending(await readValues(range).catch(() => null), waiting);
}

/**
 * What lists of results need of the records.
 *
 * @param {Range[]} ranges every record, if there are none
 */
export async function loadRows(ranges) {
  if (ranges.length) {
    const parts = await Promise.all(ranges.map(load));
    const records = parts.flatMap((part) => part.records);
    return asRows([], { records, unreadable: parts.flatMap((part) => part.unreadable) });
  }
  await upgrade();
  const waiting = pendingWrites();
  const found = await readResultsIndex(waiting.filter(isRecord).map(({ id }) => id)).catch(
    () => null,
  );
  return asRows(found?.rows ?? [], withPending(found?.values ?? null, waiting));
}

/** @param {Result[]} rows */
export function byGame(rows) {
  /** @type {Record<string, Result[]>} */
  const games = Object.create(null);
  for (const row of rows) {
    const [, deal] = row;
    const game = gameIn(deal);
    games[game] ??= [];
    games[game].push(row);
  }
  return games;
}

/**
 * @param {Result[]} rows
 * @param {Omit<Loaded, "isWhole">} more
 */
const asRows = (rows, { records, unreadable }) => ({
  rows: rows.concat(records.map(rowOf)),
  unreadable: countUnreadable(unreadable),
});

/**
 * @param {Stored | null} found null if the database could not be read
 * @param {unknown[]} waiting
 * @returns {Loaded}
 */
function withPending(found, waiting) {
  if (!found) reportHealth({ trouble: canWriteLocal() ? "unreadable" : "nothing-kept" });
  const stored = found ?? new Map();
  if (waiting.length) merge(stored, waiting.filter(isRecord));
  const values = [...stored.values(), ...waiting.filter((value) => !isRecord(value))];
  return {
    records: values.filter(isRecord),
    unreadable: values.filter((value) => !isRecord(value)),
    isWhole: found !== null,
  };
}

/**
 * @param {Range} range
 * @param {unknown} value
 */
export function isIn({ index, first, last }, value) {
  const key = Object(value)[index];
  return first <= key && key <= last;
}

/**
 * The record behind a listed result.
 *
 * @param {{id: string, deal: string}} result
 */
export async function recordOf({ id, deal }) {
  return (await loadOnly("deal", deal)).records.find((record) => record.id === id);
}

/** @type {(index: Range["index"], key: string) => Range} */
export const only = (index, key) => ({ index, first: key, last: key });

/** @type {(index: Range["index"], key: string) => Promise<Loaded>} */
export const loadOnly = (index, key) => load(only(index, key));

/** @param {Range[]} ranges */
export async function loadAll(ranges) {
  await upgrade();
  return (await Promise.all(ranges.map(loadAsStored))).flatMap(({ records }) => records);
}

/** @param {unknown[]} unreadable */
function countUnreadable(unreadable) {
  const newer = unreadable.filter(isNewer).length;
  return { damaged: unreadable.length - newer, newer };
}

/**
 * The records of a deal's cards. A value that cannot be read may name its deal and not its cards.
 *
 * @param {{deal: string, cards: string}} route
 */
export async function loadCards({ deal, cards }) {
  await upgrade();
  const [kin, own] = await Promise.all(
    [only("cards", cards), only("deal", deal)].map(loadAsStored),
  );
  const records = [...byId([...kin.records, ...own.records]).values()].filter(isRecord);
  return { records, unreadable: countUnreadable(own.unreadable) };
}
