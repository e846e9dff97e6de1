/**
 * Calls to the engine. It keeps nothing that matters, so a new worker can take any of them over.
 *
 * @import { Calls } from "./boundary.js"
 * @import { Text } from "../language/say.js"
 * @typedef {{id: number, result?: unknown, refusal?: Text, fault?: string, missing?: Text}} Outcome
 * @typedef {{signal?: AbortSignal, dataFile?: string | string[] | null}} Options
 */

import { pauseAfter } from "../base/pause.js";
import { inWords, phrase, say, sentences } from "../language/say.js";
import { engine, engineEvents, post, replaceWorker, reportChange, whenReady } from "./lifecycle.js";

const BEAT_MS = 1000;
const IDLE_MS = 2000;
const MOST_WORKERS_A_CALL = 2;

/** Input that the engine turned down, with a message meant for the player. */
export class Refusal extends Error {}

/** The worker ended before it answered, or there is none just now. */
export class EngineLost extends Refusal {
  message = sentences(
    say("Face Up stopped while it worked on that."),
    say("Your games are untouched."),
  );
}

/** An error in the engine's own code. */
export class Fault extends Error {}

class DataMissing extends Refusal {}

/** @type {Map<unknown, string>} why each call that waits for a data file does not have it yet */
export const stalled = new Map();

/** @type {Map<number, {resolve: (result: unknown) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let lastId = 0;
let lastCalled = 0;
let silentBeats = 0;
let mostSilentBeats = 8;

engineEvents.addEventListener("message", (event) => {
  /** @type {Outcome} */
  const { id, result, refusal, fault, missing } = /** @type {MessageEvent} */ (event).data;
  const caller = waiting.get(id);
  waiting.delete(id);
  silentBeats = 0;
  if (refusal) caller?.reject(new Refusal(inWords(refusal)));
  else if (missing) caller?.reject(new DataMissing(inWords(missing)));
  else if (fault) caller?.reject(new Fault(fault));
  else caller?.resolve(result);
});

engineEvents.addEventListener("lost", () => {
  for (const caller of waiting.values()) caller.reject(new EngineLost());
  waiting.clear();
  silentBeats = 0;
});

// Beats are counted, not seconds, since a frozen tab is silent too.
setInterval(() => {
  if (!waiting.size) return;
  if (++silentBeats <= mostSilentBeats) return post({});
  mostSilentBeats *= 2; // In case the device is only slow.
  replaceWorker(phrase("It stopped answering."));
}, BEAT_MS);

/** When the engine has had nothing to do for the player for a moment. */
export async function whenIdle() {
  await whenReady();
  lastCalled ||= performance.now();
  while (waiting.size || performance.now() - lastCalled < IDLE_MS) {
    await new Promise((resolve) => setTimeout(resolve, BEAT_MS / 2));
  }
}

/**
 * Call the worker that is running now. Rejects with EngineLost if there is none, or if it ends.
 *
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name]["args"]} args
 * @param {Options} [options]
 * @returns {Promise<Calls[Name]["result"]>}
 */
export async function callNow(name, args, { signal, dataFile } = {}) {
  signal?.throwIfAborted();
  if (engine.state !== "ready") throw new EngineLost();
  const id = ++lastId;
  if (name !== "precompute") lastCalled = performance.now();
  const cancel = () => {
    post({ request: JSON.stringify({ cancel: id }) });
    waiting.get(id)?.reject(signal?.reason);
    waiting.delete(id);
  };
  signal?.addEventListener("abort", cancel);
  try {
    const result = await new Promise((resolve, reject) => {
      waiting.set(id, { resolve, reject });
      post({ id, request: JSON.stringify({ id, call: name, args }), dataFile });
    });
    return /** @type {Calls[Name]["result"]} */ (result);
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}

/**
 * Call the engine, once it is ready and has the data file. An aborted call stops its search and
 * rejects.
 *
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name]["args"]} args
 * @param {Options} [options]
 * @returns {Promise<Calls[Name]["result"]>}
 */
export async function call(name, args, options = {}) {
  let [workers, downloads] = [0, 0];
  const release = () => stalled.delete(args) && reportChange();
  options.signal?.addEventListener("abort", release);
  try {
    for (;;) {
      await whenReady();
      try {
        return await callNow(name, args, options);
      } catch (error) {
        if (error instanceof EngineLost && ++workers < MOST_WORKERS_A_CALL) continue;
        if (!(error instanceof DataMissing)) throw error;
        stalled.set(args, error.message);
        reportChange();
        await pauseAfter(++downloads);
      }
    }
  } finally {
    options.signal?.removeEventListener("abort", release);
    release();
  }
}
