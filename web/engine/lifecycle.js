/**
 * The worker's lifecycle: it is started, and replaced whenever it fails to start or later ends.
 *
 * @import { Text } from "../language/say.js"
 */

import { isControlled } from "../base/address.js";
import { build } from "../base/build.js";
import { pauseAfter } from "../base/pause.js";
import { phrase } from "../language/say.js";
import { isOutOfMemory } from "./memory.js";
import { uncacheAllBut } from "./runtime-cache.js";
import { site } from "./site.js";

const SILENCE_LIMIT_MS = 30_000;
/** A worker that has lived this long owes its end to something new. */
const SETTLED_MS = 60_000;
const NO_WEBASSEMBLY = phrase(
  // Translators: "It" is the app. Use the names that these settings have in your language.
  "It needs WebAssembly, which this browser has switched off. On an iPhone, iPad or Mac, turn " +
    "off Lockdown Mode for this site, in Safari's website settings. In Chrome or Edge, allow " +
    "JavaScript optimisation for it, under Privacy and security. In Firefox or Tor Browser, use the " +
    "Standard security level, and set javascript.options.wasm to true in about:config.",
);
const NO_MEMORY = phrase(
  // Translators: "Retry" is the button beside it.
  "This device is short of memory. Close other tabs and apps, then press Retry.",
);

export const engine = {
  /** @type {"loading" | "ready" | "failed"} */ state: "loading",
  progress: 0,
  /** @type {Text} */ failure: "",
  hasRun: false,
};
/**
 * "ready" and "lost" as each worker comes and goes, "message" for its answers, and "change" for
 * anything new in `engine`, or in the client's `stalled`.
 */
export const engineEvents = new EventTarget();

export const reportChange = () => engineEvents.dispatchEvent(new Event("change"));

/** @type {Worker | null} */
let worker = null;
let failures = 0;
let readyAt = 0;
let failedAt = 0;
let watchdog = 0;

/** @param {object} message */
export const post = (message) => worker?.postMessage(message);

export async function whenReady() {
  if (engine.state === "ready") return;
  await new Promise((resolve) => engineEvents.addEventListener("ready", resolve, { once: true }));
}

/**
 * @param {typeof engine.state} state
 * @param {Text} [failure]
 */
function settle(state, failure = "") {
  Object.assign(engine, { state, failure });
  reportChange();
}

function expectProgress() {
  clearTimeout(watchdog);
  watchdog = setTimeout(
    () => replaceWorker(phrase("The download has stopped answering. Check the connection.")),
    SILENCE_LIMIT_MS,
  );
}

const assetsFolder = () => new URL("assets/", location.href).href;

export function startEngine() {
  if (typeof WebAssembly === "undefined") return settle("failed", NO_WEBASSEMBLY);
  if (worker) return;
  const started = new Worker(new URL(site.worker, location.href), { type: "module" });
  worker = started;
  engine.progress = 0;
  started.onerror = ({ message }) =>
    replaceWorker(
      message ?? phrase("Its script could not be loaded. Check the connection."),
      site.worker,
    );
  started.onmessage = ({ data }) => {
    if ("progress" in data) onProgress(data.progress);
    else if ("ready" in data) onReady();
    else if ("failure" in data) replaceWorker(data.failure, data.suspect);
    else if ("lock" in data) {
      navigator.locks.request(
        data.lock,
        () => worker === started && replaceWorker(phrase("It was shut down.")),
      );
    } else engineEvents.dispatchEvent(new MessageEvent("message", { data }));
  };
  const files = Object.entries(site.files).map(([name, file]) => [
    name,
    { ...file, url: build.single ? file.url : new URL(file.url, location.href).href },
  ]);
  post({
    files: Object.fromEntries(files),
    wheelName: site.wheelName,
    hasServiceWorker: isControlled(),
    folder: assetsFolder(),
  });
  expectProgress();
}

/** @param {number} progress */
function onProgress(progress) {
  expectProgress();
  if (progress - engine.progress < 0.02) return;
  engine.progress = progress;
  // A try that has got well past the last one's end is no longer a failure.
  if (progress > failedAt + 0.1) settle("loading");
  else reportChange();
}

function onReady() {
  clearTimeout(watchdog);
  [engine.hasRun, readyAt] = [true, performance.now()];
  settle("ready");
  engineEvents.dispatchEvent(new Event("ready"));
}

/**
 * The first mishap is mended at once, without a word. After that the player is told why, while the
 * tries go on. A lack of memory ends them, since each would slow the whole device.
 *
 * @param {Text} cause
 * @param {string | null} [suspect] a file whose wrong answer the browser may have cached
 */
export async function replaceWorker(cause, suspect = null) {
  if (!worker) return;
  const wasReady = engine.state === "ready";
  clearTimeout(watchdog);
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  [worker, failedAt] = [null, engine.progress];
  if (wasReady && performance.now() - readyAt > SETTLED_MS) failures = 0;
  const lacksMemory = isOutOfMemory(cause);
  const isQuiet = failures++ === 0 && (wasReady || suspect !== null || lacksMemory);
  if (isQuiet) settle("loading");
  else settle("failed", lacksMemory ? NO_MEMORY : cause);
  if (wasReady) engineEvents.dispatchEvent(new Event("lost"));
  if (lacksMemory && !isQuiet) return;
  if (!isQuiet) await pauseAfter(failures);
  if (suspect && !wasReady) await refresh([suspect]);
  startEngine();
}

/** @param {string[]} urls */
function refresh(urls) {
  const signal = AbortSignal.timeout(SILENCE_LIMIT_MS);
  return Promise.allSettled(
    urls.map(async (url) => (await fetch(url, { cache: "reload", signal })).blob()),
  );
}

/** Try again now. A page whose engine never ran may be out of date, so that is loaded afresh. */
export async function retry() {
  const areFilesSound = engine.hasRun || engine.failure === NO_MEMORY;
  settle("loading");
  if (areFilesSound) return startEngine();
  await uncacheAllBut(assetsFolder(), []);
  if (!build.single)
    await refresh([site.worker, ...Object.values(site.files).map(({ url }) => url)]);
  location.reload();
}
