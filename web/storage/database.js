/** @import { GameRecord } from "../types.js" */
import { openDB } from "idb";
import { merge } from "./merge.js";

const STORE = "records";
const OPEN_LIMIT_MS = 4000;

/** @type {Promise<import("idb").IDBPDatabase> | null} */
let connection = null;

async function connect() {
  const forget = () => {
    connection = null;
  };
  // No version is named, so a database that a later release has upgraded still opens.
  connection ??= openDB("faceup", undefined, {
    upgrade: (fresh) => {
      fresh.createObjectStore(STORE, { keyPath: "id" }).createIndex("deal", "deal");
    },
    blocking: (_current, _wanted, event) => {
      /** @type {IDBDatabase} */ (event.target).close();
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  /** @type {Promise<never>} */
  const tooSlow = new Promise((_, reject) => setTimeout(reject, OPEN_LIMIT_MS));
  return Promise.race([connection, tooSlow]);
}

/** @param {string} start */
const startingWith = (start) => IDBKeyRange.bound(start, `${start}\uffff`);

/** @param {any[]} values */
const byId = (values) => new Map(values.map((value) => [value.id, value]));

/**
 * @param {IDBKeyRange | null} deals null for every record, even one whose deal is damaged
 * @returns {Promise<Map<string, unknown>>}
 */
export async function readRecords(deals) {
  const database = await connect();
  return byId(
    await (deals ? database.getAllFromIndex(STORE, "deal", deals) : database.getAll(STORE)),
  );
}

/**
 * Merge records in one transaction, so that no other tab can write in between.
 *
 * @param {GameRecord[]} records
 * @returns {Promise<{id: string, isNew: boolean}[]>} where each went, and whether it added moves
 */
export async function mergeRecords(records) {
  const { store, done } = (await connect()).transaction(STORE, "readwrite");
  const write = async () => {
    const rivals = records.length === 1 ? startingWith(records[0].id) : null;
    const stored = byId(await store.getAll(rivals));
    const before = new Map(stored);
    const merged = records.map((record) => merge(stored, record));
    await Promise.all(merged.map(({ kept, changed }) => changed && store.put(kept)));
    return merged.map(({ kept, changed }) => ({
      id: kept.id,
      isNew: changed && before.get(kept.id)?.moves !== kept.moves,
    }));
  };
  const [places] = await Promise.all([write(), done]);
  return places;
}
