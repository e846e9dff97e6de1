/** @import { Calls } from "./boundary.js" */
import { redraw } from "../shell/redraw.js";
import { site } from "../site.js";

const SILENCE_LIMIT_MS = 30_000;

/** Input that the engine turned down, with a message meant for the player. */
export class Refusal extends Error {}

export const engine = { state: "loading", progress: 0, failure: "" };

/** @type {Map<number, {resolve: (result: unknown) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let lastId = 0;
let watchdog = 0;

/** @type {(worker: Worker) => void} */
let onReady;
/** @type {Promise<Worker>} */
export const ready = new Promise((resolve) => {
  onReady = resolve;
});

/**
 * @param {"loading" | "ready" | "failed"} state
 * @param {string} [failure]
 */
function settle(state, failure = "") {
  clearTimeout(watchdog);
  Object.assign(engine, { state, failure });
  document.documentElement.dataset.engine = state;
  redraw();
}

function expectProgress() {
  clearTimeout(watchdog);
  watchdog = setTimeout(
    () => settle("failed", "The download has stopped answering. Check the connection."),
    SILENCE_LIMIT_MS,
  );
}

export function startEngine() {
  const worker = new Worker(new URL(site.worker, location.href), { type: "module" });
  worker.onerror = (event) =>
    settle("failed", event.message ?? "Its script could not be loaded. Check the connection.");
  worker.onmessage = ({ data }) => {
    if ("progress" in data) {
      expectProgress();
      if (data.progress - engine.progress < 0.02) return;
      engine.progress = data.progress;
      redraw();
    } else if ("ready" in data) {
      onReady(worker);
      settle("ready");
    } else if ("failure" in data) {
      settle("failed", data.failure);
    } else {
      answer(data);
    }
  };
  const files = Object.entries(site.files).map(([name, file]) => [
    name,
    { ...file, url: site.single ? file.url : new URL(file.url, location.href).href },
  ]);
  worker.postMessage({ files: Object.fromEntries(files), wheelName: site.wheelName });
  expectProgress();
}

/** Start again. The browser's cache may hold the very file that was broken, so it is refreshed. */
export async function retry() {
  const urls = site.single ? [] : [site.worker, ...Object.values(site.files).map(({ url }) => url)];
  const signal = AbortSignal.timeout(SILENCE_LIMIT_MS);
  engine.progress = 0;
  settle("loading");
  await Promise.allSettled(
    urls.map(async (url) => (await fetch(url, { cache: "reload", signal })).blob()),
  );
  location.reload();
}

/** @param {{id: number, result?: unknown, refusal?: string, fault?: string}} reply */
function answer({ id, result, refusal, fault }) {
  const caller = waiting.get(id);
  waiting.delete(id);
  if (refusal) caller?.reject(new Refusal(refusal));
  else if (fault) caller?.reject(new Error(fault));
  else caller?.resolve(result);
}

/**
 * Call the engine, once it is ready. An aborted call stops its search and rejects.
 *
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name]["args"]} args
 * @param {{signal?: AbortSignal, dataFile?: string | null}} [options]
 * @returns {Promise<Calls[Name]["result"]>}
 */
export async function call(name, args, { signal, dataFile } = {}) {
  const worker = await ready;
  signal?.throwIfAborted();
  const id = ++lastId;
  const cancel = () => {
    worker.postMessage({ request: JSON.stringify({ cancel: id }) });
    waiting.get(id)?.reject(signal?.reason);
    waiting.delete(id);
  };
  signal?.addEventListener("abort", cancel);
  try {
    const result = await new Promise((resolve, reject) => {
      waiting.set(id, { resolve, reject });
      worker.postMessage({ id, request: JSON.stringify({ id, call: name, args }), dataFile });
    });
    return /** @type {Calls[Name]["result"]} */ (result);
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}
