/**
 * Records on their way to IndexedDB. They go at once to memory and to localStorage, so a killed tab
 * or a full disk loses no move.
 *
 * @import { GameRecord } from "../engine/boundary.js"
 * @import { Stored } from "./merge.js"
 */
import { localKeysAfter, readLocal, writeLocal } from "../base/local.js";
import { player } from "../base/roster.js";
import { covers, isRecord, merge } from "./merge.js";

const UNSAVED = "unsaved:";

/** @type {Stored} */
const inMemory = new Map();

/** @returns {Stored} */
const onDisk = (owner = player) =>
  new Map(localKeysAfter(UNSAVED, owner).map((id) => [id, readLocal(UNSAVED + id, owner)]));

/** What IndexedDB does not have yet, from any tab. */
export function pendingWrites(owner = player) {
  const found = onDisk(owner);
  if (owner === player) merge(found, [...inMemory.values()].filter(isRecord));
  return [...found.values()];
}

/**
 * For records that localStorage has no room for, and that exist elsewhere in an older form.
 *
 * @param {GameRecord[]} records
 */
export function holdInMemory(records) {
  merge(inMemory, records);
}

/**
 * @param {GameRecord} record
 * @returns {boolean} whether it will outlive the tab
 */
export function addPending(record) {
  holdInMemory([record]);
  const { put, removed } = merge(onDisk(), [record]);
  // The last id is the new one. Written first, it leaves no copy without a place if room runs out.
  const written = put.toReversed().every((copy) => writeLocal(UNSAVED + copy.id, copy));
  if (written) for (const id of removed) writeLocal(UNSAVED + id, null);
  return written;
}

/** @param {GameRecord[]} saved records that IndexedDB now has */
export function removePending(saved) {
  /** @param {unknown} value */
  const isSaved = (value) =>
    saved.some((record) => covers(record, value) && !isWatchedLonger(value, record));
  for (const [id, value] of inMemory) if (isSaved(value)) inMemory.delete(id);
  for (const [id, value] of onDisk()) if (isSaved(value)) writeLocal(UNSAVED + id, null);
}

/**
 * @param {unknown} value
 * @param {GameRecord} record
 */
const isWatchedLonger = (value, record) =>
  isRecord(value) && value.moves === record.moves && value.watched > record.watched;
