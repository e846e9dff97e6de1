/**
 * The player's games. A record goes at once to memory and localStorage, and leaves them only when
 * IndexedDB has it, so a killed tab or a full disk loses no move.
 *
 * @import { GameRecord } from "../types.js"
 */
import { notifyOnce, withdraw } from "../shell/notices.js";
import { mergeRecords, readRecords } from "./database.js";
import { localKeysAfter, readLocal, writeLocal } from "./local.js";
import { continues, merge } from "./merge.js";

const UNSAVED = "unsaved:";
const otherTabs = new BroadcastChannel("faceup");

/** @type {Map<string, unknown>} */
const inMemory = new Map();
let askedToPersist = false;

/** @returns {Map<string, any>} what IndexedDB does not have yet, from any tab */
function unsaved() {
  const found = new Map(localKeysAfter(UNSAVED).map((id) => [id, readLocal(UNSAVED + id)]));
  for (const record of inMemory.values()) merge(found, /** @type {GameRecord} */ (record));
  return found;
}

/** @param {any} value */
const canMerge = (value) => typeof value?.id === "string" && continues(value, value);

/** @param {string} text */
function warn(text) {
  const action = { label: "Back up", run: () => location.assign("#/settings") };
  notifyOnce("storage", { text, urgent: true, action });
}

/**
 * @param {GameRecord} record
 * @returns {Promise<string>} the id that it is kept under, which is new if it had diverged
 */
export async function save(record) {
  const { kept, changed } = merge(unsaved(), record);
  if (changed) inMemory.set(kept.id, kept);
  const outlivesTab = !changed || writeLocal(UNSAVED + kept.id, kept);
  try {
    const [{ id }] = await mergeRecords([kept]);
    if (continues(kept, inMemory.get(kept.id))) inMemory.delete(kept.id);
    if (continues(kept, readLocal(UNSAVED + kept.id))) writeLocal(UNSAVED + kept.id, null);
    otherTabs.postMessage({ ...kept, id });
    withdraw("storage");
    askToPersist();
    return id;
  } catch {
    warn(
      outlivesTab
        ? "Storage is full or blocked. Games are kept in a small reserve for now."
        : "Storage is full or blocked. Games last only while this tab is open.",
    );
    return kept.id;
  }
}

/** Finish the saves that a killed tab or full storage left. */
export async function saveLeftovers() {
  for (const record of [...unsaved().values()].filter(canMerge)) await save(record);
}

/**
 * Stored values as they are: the engine decides which of them are readable.
 *
 * @param {string} [first] the lowest deal link wanted; every record if absent
 * @param {string} [last]
 * @returns {Promise<unknown[]>}
 */
export async function load(first, last = first) {
  const waiting = [...unsaved().values()];
  let stored = new Map();
  try {
    stored = await readRecords(first ? IDBKeyRange.bound(first, last) : null);
  } catch {
    warn("Storage is blocked, so earlier games cannot be read. You can still play.");
  }
  /** @param {GameRecord} record */
  const wanted = ({ deal }) => !first || !last || (first <= deal && deal <= last);
  for (const record of waiting.filter(canMerge).filter(wanted)) merge(stored, record);
  return [...stored.values(), ...(first ? [] : waiting.filter((value) => !canMerge(value)))];
}

/** @param {(record: GameRecord) => void} listener called when another tab saves */
export function onSavedElsewhere(listener) {
  otherTabs.addEventListener("message", (event) => listener(event.data));
}

function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.();
  askedToPersist = true;
}
