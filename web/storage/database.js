/**
 * @import { IDBPDatabase, IDBPTransaction } from "idb"
 * @import { GameRecord } from "../engine/boundary.js"
 * @import { Stored } from "./merge.js"
 * @typedef {{index: "deal" | "cards" | "v", first: string | number, last: string | number}} Range
 */

import { deleteDB, openDB } from "idb";
import { COPY_MARK } from "../base/constants.js";
import { isOnRoster, player, storageName } from "../base/roster.js";
import { merge, originalId } from "./merge.js";

export const RECORDS = "records";
export const RESULTS_INDEX = "ledger"; // Its name in the databases that players have.
export const DRAFTS = "drafts";
const PLAIN_STORES = [RESULTS_INDEX, DRAFTS];
const INDEXES = ["deal", "cards", "v"];
const OPEN_LIMIT_MS = 4000;

/** @type {Map<number, Promise<IDBPDatabase>>} by player */
const connections = new Map();

/**
 * @param {number} owner
 * @param {number} [version]
 */
const open = (owner, version) =>
  openDB(storageName(owner), version, {
    upgrade(database, oldVersion, _new, transaction) {
      if (!oldVersion) database.createObjectStore(RECORDS, { keyPath: "id" });
      for (const name of PLAIN_STORES)
        if (!database.objectStoreNames.contains(name)) database.createObjectStore(name);
      const store = transaction.objectStore(RECORDS);
      for (const name of INDEXES)
        if (!store.indexNames.contains(name)) store.createIndex(name, name);
    },
    blocking(_current, _wanted, event) {
      /** @type {IDBDatabase} */ (event.target).close();
      connections.delete(owner);
    },
    terminated: () => connections.delete(owner),
  });

/**
 * No version is named at first, so a database that a later release has upgraded still opens.
 *
 * @param {number} owner
 */
async function openUpToDate(owner) {
  if (!isOnRoster(owner)) throw new Error("The player has been erased");
  const database = await open(owner);
  const { indexNames } = database.transaction(RECORDS).store;
  const hasIndexes = INDEXES.every((name) => indexNames.contains(name));
  const hasStores = PLAIN_STORES.every((name) => database.objectStoreNames.contains(name));
  if (hasIndexes && hasStores) return database;
  database.close();
  return open(owner, database.version + 1);
}

/** @param {number} owner */
function connect(owner) {
  const connection = connections.get(owner) ?? openUpToDate(owner);
  connections.set(owner, connection);
  /** @type {Promise<never>} */
  const tooSlow = new Promise((_, reject) => setTimeout(reject, OPEN_LIMIT_MS));
  return Promise.race([connection, tooSlow]);
}

/**
 * A browser may drop the connection without a word, so work that fails is tried on a new one.
 *
 * @template Value
 * @param {(database: IDBPDatabase) => Promise<Value>} work
 */
export async function withDatabase(work, owner = player) {
  try {
    return await work(await connect(owner));
  } catch (error) {
    // An open that is merely slow goes on, for the next caller.
    if (!error) throw error;
    connections
      .get(owner)
      ?.then((stale) => stale.close())
      .catch(() => {});
    connections.delete(owner);
    return work(await connect(owner));
  }
}

/** @param {number} owner */
export const deleteDatabase = async (owner) => deleteDB(storageName(owner));

/**
 * @param {unknown[]} values
 * @returns {Stored}
 */
export const byId = (values) => new Map(values.map((value) => [Object(value).id, value]));

/** @param {string} attempt the id of an attempt's first copy */
export const copiesOf = (attempt) => IDBKeyRange.bound(attempt, `${attempt}${COPY_MARK}\uffff`);

/** @param {Range | null} range null for every value, even one that no index has */
export const readValues = (range, owner = player) =>
  withDatabase(async (database) => {
    if (!range) return byId(await database.getAll(RECORDS));
    const keys = IDBKeyRange.bound(range.first, range.last);
    return byId(await database.getAllFromIndex(RECORDS, range.index, keys));
  }, owner);

/**
 * Merge records in one transaction, so that no other tab can write in between.
 *
 * @param {GameRecord[]} records
 * @returns {Promise<{before: Stored, after: Stored, changed: boolean}>} the values, of at
 *   least these attempts
 */
export const mergeRecords = (records) =>
  withDatabase(async (database) => {
    const transaction = database.transaction([RECORDS, RESULTS_INDEX], "readwrite");
    const [merged] = await Promise.all([mergeIn(transaction, records), transaction.done]);
    return merged;
  });

/**
 * @param {IDBPTransaction<unknown, string[], "readwrite">} transaction
 * @param {GameRecord[]} records
 */
async function mergeIn(transaction, records) {
  const [store, index] = [transaction.objectStore(RECORDS), transaction.objectStore(RESULTS_INDEX)];
  const attempt = records.length === 1 ? originalId(records[0].id) : null;
  const before = byId(await store.getAll(attempt === null ? null : copiesOf(attempt)));
  const after = new Map(before);
  const { put, removed } = merge(after, records);
  if (!put.length && !removed.length) return { before, after, changed: false };
  /** @type {Promise<unknown>[]} */
  const writes = [];
  try {
    writes.push(attempt === null ? index.clear() : index.put(true, attempt));
    for (const record of put) writes.push(store.put(record));
    for (const id of removed) writes.push(store.delete(id));
  } catch (error) {
    // Copies change ids as they merge, so half a merge could lose one.
    Promise.allSettled(writes);
    transaction.abort();
    throw error;
  }
  await Promise.all(writes);
  return { before, after, changed: true };
}
