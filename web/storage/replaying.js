/**
 * The engine turns drafts into records. It takes them in order, since cards that were seen on one
 * board bear on the next.
 *
 * @import { Checked, Draft, GameRecord, Route } from "../engine/boundary.js"
 * @import { Text } from "../language/say.js"
 * @typedef {object} Replays
 * @property {Map<string, {attempt?: string, problem: Text | null}>} outcomes by the draft's id
 * @property {string[]} passedOver keys
 */

import { callNow, EngineLost, Fault, Refusal } from "../engine/client.js";
import { whenReady } from "../engine/lifecycle.js";
import { phrase } from "../language/say.js";
import { flawIn } from "./backup-file.js";
import { allDrafts, isDraft, isInLocalStorage, isPlayed, removeDraft } from "./drafts.js";
import { merge } from "./merge.js";
import { writeSnapshot } from "./recent-boards.js";
import { loadCards, save } from "./records.js";
import { tellThisTab } from "./tabs.js";
import { checkValues } from "./validation.js";

/** @type {Promise<unknown>} */
let replaying = Promise.resolve();

/**
 * @param {Draft} draft
 * @param {(route: Route) => Promise<GameRecord[]> | GameRecord[]} recordsOf
 */
async function judge(draft, recordsOf) {
  const others = await recordsOf(await callNow("route", { link: draft.link }));
  return callNow("replay_draft", { draft, others });
}

/**
 * Replay the drafts of every tab. Rejects with EngineLost.
 *
 * @param {string} [opening] the id of a board that is about to be opened. If that is all that its
 *   drafts say, and nothing came after them, they are passed over, for a quicker start
 * @returns {Promise<Replays>}
 */
export function replayDrafts(opening) {
  const replayed = replaying.then(async () => {
    const drafts = await allDrafts();
    const due =
      drafts.findLastIndex(
        ([, { id, steps, watched }]) => id !== opening || steps.length || watched,
      ) + 1;
    const wereLocal = new Set(drafts.map(([key]) => key).filter(isInLocalStorage));
    /** @type {Replays["outcomes"]} */
    const outcomes = new Map();
    for (const [key, draft] of drafts.slice(0, due)) {
      const outcome = await replay(key, draft, wereLocal.has(key));
      if (outcome && isPlayed(draft)) outcomes.set(draft.id, outcome);
    }
    return { outcomes, passedOver: drafts.slice(due).map(([key]) => key) };
  });
  replaying = replayed.catch(() => {});
  return replayed;
}

/**
 * @param {string} key
 * @param {Draft} draft
 * @param {boolean} wasLocal
 */
async function replay(key, draft, wasLocal) {
  try {
    const { records, problem } = await judge(
      draft,
      async (route) => (await loadCards(route)).records,
    );
    if (!isPlayed(draft)) {
      // A look adds its time each time that it is replayed, so only one tab may take it.
      if (wasLocal && !isInLocalStorage(key)) return null;
      removeDraft(key);
    }
    const saved = await Promise.all(records.map((record) => save(record)));
    const record = records.at(-1);
    if (record && draft.steps.length && !problem) writeSnapshot({ record, view: null }, false);
    removeDraft(key);
    if (record) tellThisTab(record.cards);
    return { attempt: saved.at(-1)?.id, problem };
  } catch (error) {
    if (error instanceof EngineLost) throw error;
    // A link that is refused has no game to keep. After a fault, the draft waits for a mended engine.
    if (error instanceof Refusal) removeDraft(key);
    else console.error(error);
    return null;
  }
}

/**
 * A backup's drafts are judged by the backup's records, as the device that made it judges them.
 *
 * @param {unknown[]} values
 * @param {GameRecord[]} records
 * @returns {Promise<Checked>} those records, with what the drafts add
 */
export async function withDraftsReplayed(values, records) {
  if (!values.length) return { records, causes: [] };
  await whenReady();
  const stored = new Map();
  merge(stored, records);
  /** @type {Text[]} */
  const causes = [];
  const recordsOf = (/** @type {Route} */ { cards }) =>
    [...stored.values()].filter((record) => record.cards === cards);
  for (const value of values) {
    try {
      if (!isDraft(value) || flawIn(value)) throw new Fault();
      const replayed = await judge(value, recordsOf);
      const checked = await checkValues(replayed.records, () => {});
      merge(stored, checked.records);
      causes.push(...[replayed.problem ?? [], checked.causes].flat().slice(0, 1));
    } catch (error) {
      if (error instanceof EngineLost) throw error;
      if (!(error instanceof Refusal || error instanceof Fault)) throw error;
      causes.push(phrase("it is not laid out as a saved game"));
    }
  }
  return { records: [...stored.values()], causes };
}

/** When there is an engine, and the records hold all that was done without one. */
export async function whenReplayed() {
  await whenReady();
  await replayDrafts().catch((error) => {
    if (!(error instanceof EngineLost)) throw error;
    return whenReplayed();
  });
}
