/**
 * Keeps the results that a text holds. The engine reads it in pieces, so that progress can show.
 *
 * @import { Arrival, NamedSet } from "../engine/boundary.js"
 * @typedef {{signal?: AbortSignal, onProgress?: (done: number) => void}} Options
 */

import { now } from "../base/clock.js";
import { localKeysAfter, readLocal, writeLocal } from "../base/local.js";
import { call, EngineLost, Refusal } from "../engine/client.js";
import { site } from "../engine/site.js";
import { inWords, say } from "../language/say.js";
import { newId } from "./drafts.js";
import { keepSet, people } from "./group.js";
import { byGame, loadRows, save, saveAll } from "./records.js";
import { whenReplayed } from "./replaying.js";

const PIECE = 20_000;
const ROWS_AT_ONCE = 1000;
/** To save them together reads every record, which is quicker only for many. */
const MOST_SAVED_SINGLY = 80;
/** The share of the work that is reading. */
const READING = 0.8;
const WAITING = "results:";

/** @param {Blob} text */
export function checkSize({ size }) {
  if (size > site.longest_chat) throw new Refusal(inWords(site.chat_too_long));
}

/**
 * Nothing is kept until all is read. Rejects with a Refusal.
 *
 * @param {string} text
 * @param {Options} [options]
 */
export async function receive(text, { signal, onProgress } = {}) {
  checkSize(new Blob([text]));
  const { arrivals, sets, damaged } = await read(text, { signal, onProgress });
  const deals = new Set(arrivals.map(({ record }) => record.deal));
  const marks = deals.size ? await marksOn(deals, signal) : new Set();
  const isOwn = (/** @type {Arrival} */ one) => one.has_own_name || marks.has(one.attempt);
  const fresh = arrivals.filter((one) => !marks.has(one.attempt) && !marks.has(one.result));
  const records = fresh.map(({ record }) => record);
  signal?.throwIfAborted();
  onProgress?.((1 + READING) / 2);
  if (records.length <= MOST_SAVED_SINGLY) await Promise.all(records.map((one) => save(one)));
  else {
    await saveAll(records).catch(() => {
      throw new Refusal(say("Storage is full or blocked, so nothing was added."));
    });
  }
  for (const set of sets) keepSet(set);
  const [own, added] = [arrivals.filter(isOwn).length, fresh.filter((one) => !isOwn(one)).length];
  return { added, own, known: arrivals.length - own - added, damaged, deals: [...deals], sets };
}

/**
 * @param {string} text
 * @param {Options} options
 */
async function read(text, { signal, onProgress }) {
  /** @type {[Map<string, Arrival>, Map<string, NamedSet>, Set<string>]} */
  const [arrivals, sets, unread] = [new Map(), new Map(), new Set()];
  const [gap, came] = [/[ \n]|$/g, now()];
  for (let start = 0, end = 0; start < text.length; start = end) {
    gap.lastIndex = start + PIECE;
    end = gap.exec(text)?.index ?? text.length;
    const piece = { text: text.slice(start, end), people: people(), new_id: newId(), now: came };
    const found = await call("results_in", piece, { signal });
    for (const one of found.results) arrivals.set(one.result, one);
    for (const one of found.sets) sets.set(one.link, one);
    for (const link of found.unread) unread.add(link);
    onProgress?.((READING * end) / text.length);
  }
  return { arrivals: [...arrivals.values()], sets: [...sets.values()], damaged: unread.size };
}

/**
 * @param {Set<string>} deals
 * @param {AbortSignal} [signal]
 */
async function marksOn(deals, signal) {
  await whenReplayed();
  const rows = (await loadRows([])).rows.filter(([, deal]) => deals.has(deal));
  const marks = new Set();
  while (rows.length) {
    const some = byGame(rows.splice(-ROWS_AT_ONCE));
    for (const mark of await call("marks", { rows: some }, { signal })) marks.add(mark);
  }
  return marks;
}

/** @type {string[]} those that localStorage would not take */
const held = [];
let receiving = Promise.resolve();

/** @param {string} link its results are kept even if the player leaves before the engine starts */
export function receiveLater(link) {
  if (!writeLocal(WAITING + newId(), link)) held.push(link);
}

export function receiveWaiting() {
  receiving = receiving
    .catch(() => {})
    .then(async () => {
      const keys = localKeysAfter(WAITING).map((key) => WAITING + key);
      const links = [...held.splice(0), ...keys.map((key) => readLocal(key))];
      if (!links.length) return;
      // A link that is refused or at fault must not stand in the way of every later list.
      await receive(links.join(" ")).catch((error) => {
        if (error instanceof EngineLost) throw error;
        if (!(error instanceof Refusal)) console.error(error);
      });
      for (const key of keys) writeLocal(key, null);
    });
  return receiving;
}
