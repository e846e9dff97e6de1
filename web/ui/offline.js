/**
 * The service worker as the page sees it: ready for offline use, and when to take an update.
 *
 * @import { Text } from "../language/say.js"
 */

import { isControlled, isOurs } from "../base/address.js";
import { build } from "../base/build.js";
import { pauseAfter } from "../base/pause.js";
import { redraw } from "../base/redraw.js";
import { whenReady } from "../engine/lifecycle.js";
import { phrase } from "../language/say.js";
import { notify } from "./notices.js";

const LONGEST_ANSWER_MS = 120_000;

export const offline = {
  /** Whether every file was in the cache at the last look. */
  ready: build.single,
  /** @type {Text} */ problem: "",
  /** @type {Text} */ updateProblem: "",
};

/** @param {Partial<typeof offline>} news */
function report(news) {
  Object.assign(offline, news);
  redraw();
}

/**
 * @param {ServiceWorker} worker
 * @param {"version" | "fill"} question
 * @returns {Promise<{version: string, problem: Text | null} | null>} null if it is replaced or stopped first
 */
const ask = (worker, question) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.addEventListener("statechange", () => worker.state === "redundant" && resolve(null));
    setTimeout(resolve, LONGEST_ANSWER_MS, null);
    worker.postMessage(question, [port2]);
  });

/** @param {ServiceWorker} worker */
const isThisVersion = async (worker) => (await ask(worker, "version"))?.version === build.version;

/** @param {ServiceWorker} update */
const apply = (update) => update.postMessage("apply");

/** @param {ServiceWorker} update */
function offerOnceWhole(update) {
  update.addEventListener("statechange", async () => {
    if (update.state !== "installed") return;
    report({ updateProblem: "" });
    // A page that was missing from the cache came from the host, and is the new one already.
    if (await isThisVersion(update)) return apply(update);
    // Translators: A button.
    const action = { label: phrase("Update"), run: () => apply(update) };
    notify("update", { text: phrase("A new version is ready. Your games are kept."), action });
  });
}

/**
 * Work that goes on until it succeeds. Asking for it meanwhile does not begin it twice.
 *
 * @param {() => Promise<boolean>} tryOnce
 */
function persisting(tryOnce) {
  let isGoing = false;
  return async () => {
    if (isGoing) return;
    isGoing = true;
    for (let failures = 1; !(await tryOnce().catch(() => false)); failures++) {
      await pauseAfter(failures);
    }
    isGoing = false;
  };
}

/** Not `serviceWorker.ready`, which may be that of another site at the origin's root. */
async function ourRegistration() {
  const found = await navigator.serviceWorker.getRegistration();
  return isOurs(found?.active) ? found : undefined;
}

const fill = persisting(async () => {
  const active = (await ourRegistration())?.active;
  if (!active) return true; // It is asked again when it takes control.
  const stock = await ask(active, "fill");
  report({ ready: stock?.problem === null, problem: stock?.problem ?? "" });
  return offline.ready;
});

const lookForUpdate = persisting(async () => {
  const registration = await navigator.serviceWorker.register("sw.js");
  registration.onupdatefound = () => {
    if (registration.active && registration.installing) offerOnceWhole(registration.installing);
  };
  registration.onupdatefound(new Event("updatefound"));
  if (!registration.installing) await registration.update();
  const update = registration.installing;
  if (!update) report({ updateProblem: "" });
  else await new Promise((resolve) => update.addEventListener("statechange", resolve));
  return update?.state !== "redundant";
});

/** Before the claim is shown again, since the cache may have been cleared meanwhile. */
export function recheckOffline() {
  if (offline.ready && !build.single) fill();
}

export async function keepOffline() {
  if (build.single || !("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  workers.onmessage = ({ data }) =>
    data?.updateProblem && report({ updateProblem: data.updateProblem });
  workers.addEventListener("controllerchange", async () => {
    // The old version's files are gone now, so every tab moves to the new one.
    if (!workers.controller || !isControlled()) return;
    if (await isThisVersion(workers.controller)) fill();
    else location.reload();
  });
  const known = await ourRegistration();
  if (known?.waiting && isControlled()) apply(known.waiting);
  // On a first visit the engine's download goes first, and the cache then finds it to hand.
  if (!isControlled()) await whenReady();
  lookForUpdate();
  await whenReady();
  fill();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) for (const check of [lookForUpdate, fill]) check();
  });
}
