/**
 * What was done on a board while there was no engine. It is kept until the engine has replayed it.
 *
 * A stored draft never changes: a longer one takes its place under a new key. So no tab can undo
 * another's write. localStorage outlives a killed tab, and IndexedDB a killed browser.
 *
 * @import { Draft, DraftStep, GameRecord } from "../engine/boundary.js"
 */
import { now } from "../base/clock.js";
import { localKeysAfter, readLocal, writeLocal } from "../base/local.js";
import { player } from "../base/roster.js";
import { DRAFTS, withDatabase } from "./database.js";
import { addressOf } from "./recent-boards.js";
import { tellOtherTabs } from "./tabs.js";

const DRAFT = "draft:";

/** @type {Map<string, Draft>} for when storage is blocked or full */
const inMemory = new Map();

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * @param {string} link
 * @param {GameRecord | null} record
 * @returns {Draft}
 */
export const newDraft = (link, record) => ({
  link,
  record,
  id: newId(),
  began: now(),
  isSeen: false,
  steps: [],
  watched: 0,
});

/**
 * Whether it is an attempt that the page let the player play, or only a look at a link. Earlier
 * releases did not say.
 *
 * @param {Draft} draft
 */
export const isPlayed = ({ plays, steps }) => plays ?? steps.length > 0;

/**
 * @param {string} key
 * @param {Draft} draft
 * @param {string | null} [replaced] the key of one that it holds all of
 * @returns {Promise<boolean>} whether it will outlive the tab
 */
export async function writeDraft(key, draft, replaced) {
  const isLocal = writeLocal(DRAFT + key, draft);
  if (!isLocal) inMemory.set(key, draft);
  // At once, since a page that is being left may not live to hear from the database.
  else if (replaced) writeLocal(DRAFT + replaced, null);
  const isStored = await withDatabase((database) => database.put(DRAFTS, draft, key)).catch(
    () => null,
  );
  const isKept = isLocal || isStored !== null;
  if (isKept) inMemory.delete(key);
  if (replaced && isKept) removeDraft(replaced);
  else if (replaced) inMemory.delete(replaced);
  tellOtherTabs(null);
  return isKept;
}

/** @param {string} key */
export const isInLocalStorage = (key) => readLocal(DRAFT + key) !== null;

/** @param {string} key */
export function removeDraft(key) {
  inMemory.delete(key);
  writeLocal(DRAFT + key, null);
  withDatabase((database) => database.delete(DRAFTS, key)).catch(() => {});
}

/**
 * @param {any} value
 * @returns {value is Draft} as far as the page can tell. The engine checks the rest
 */
export const isDraft = (value) => typeof value?.link === "string" && Array.isArray(value.steps);

/** @returns {Promise<[key: string, Draft][]>} in the order that they were made in */
export async function allDrafts(owner = player) {
  const drafts = await withDatabase(async (database) => {
    const { store } = database.transaction(DRAFTS);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return new Map(keys.map((key, at) => [String(key), values[at]]));
  }, owner).catch(() => new Map());
  for (const key of localKeysAfter(DRAFT, owner)) drafts.set(key, readLocal(DRAFT + key, owner));
  const timeOf = (/** @type {Draft} */ { played, began }) => Date.parse(played ?? began);
  const sorted = [...new Map([...drafts, ...(owner === player ? inMemory : [])])]
    .filter(([, draft]) => isDraft(draft))
    .sort(
      ([, one], [, other]) =>
        timeOf(one) - timeOf(other) ||
        Date.parse(one.began) - Date.parse(other.began) ||
        one.steps.length - other.steps.length ||
        one.watched - other.watched,
    );
  return sorted.map(([key, draft], at) => [
    key,
    sorted.slice(at + 1).some(([, later]) => isOldCopy(draft, later))
      ? { ...draft, watched: 0 }
      : draft,
  ]);
}

/**
 * Release 5e12c59 could leave several copies of one look, each with all its time so far.
 *
 * @param {Draft} draft
 * @param {Draft} later
 */
const isOldCopy = (draft, later) =>
  !("plays" in draft) && draft.id === later.id && !draft.steps.length && !later.steps.length;

/** Format 1 held one command with the last board, such as "move:0,5", "goto:ab cd" or "undo". */
export function upgradeHeldMove() {
  const board = readLocal("board");
  const address = addressOf(board);
  if (!address || typeof board.held !== "string") return;
  const [verb, rest] = board.held.split(":");
  /** @type {DraftStep["command"]} */
  let command = { do: verb };
  if (verb === "move") command = { do: verb, places: rest.split(",").map(Number) };
  else if (verb === "goto") command = { do: verb, moves: rest.split(" ").filter(Boolean) };
  else if (!["undo", "redo", "restart"].includes(verb)) return;
  writeDraft(newId(), { ...newDraft(address, board.record), steps: [{ command, watched: 0 }] });
  writeLocal("board", { ...board, held: null });
}

/**
 * The id of the attempt that a draft plays.
 *
 * @param {Draft} draft
 * @returns {string}
 */
export const attemptIn = ({ record, id }) => Object(record).id ?? id;
