/**
 * Keeps every file of one version, each checked against its hash. Any site on the origin may clear
 * the cache, so for a missing file the host's own answer stands until the page asks for a refill.
 *
 * Workbox would ask for an evicted file by its old hash, which fails the page after an update.
 *
 * @typedef {(typeof PRECACHE)[number]} Entry
 * @import { Text } from "./language/say.js"
 */

import { altered, unreachable, wrongAnswer } from "./base/host.js";
import { answerFromCache, prune } from "./engine/runtime-cache.js";
import { phrase } from "./language/say.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE = `faceup-site ${scope}`;
/** Where release 4f7d563 kept its files. */
const OLD_CACHE = `workbox-precache-v2-${scope}`;
const PAGE = `${scope}index.html`;
const ENTRIES = new Map(PRECACHE.map((entry) => [scope + entry.url, entry]));

/**
 * Two versions share the cache while one waits, and with it the files that have not changed.
 *
 * @param {Entry} entry
 */
const keyOf = ({ url, integrity }) => `${scope}${url}?${encodeURIComponent(integrity)}`;

/**
 * Some hosts add their own lines to a page, so that is known by its version and not by its hash.
 *
 * @param {Entry} entry
 * @param {RequestCache} cache
 */
async function fetchWhole({ url, integrity }, cache) {
  if (scope + url !== PAGE) return fetch(url, { integrity, cache });
  const response = await fetch(url, { cache });
  const text = await response.clone().text();
  if (response.ok && PAGE_MARKS.every((mark) => text.includes(mark))) return response;
  throw new Error(`${url} is not this version's`);
}

/** @param {Entry} entry */
async function fetchChecked(entry) {
  const response = await fetchWhole(entry, "default").catch(() => fetchWhole(entry, "reload"));
  // Some hosts redirect index.html, and a page may not be served from a redirected response.
  return response.redirected ? new Response(response.body, response) : response;
}

/** @param {Entry} entry that could not be fetched whole */
async function causeFor({ url }) {
  const response = await fetch(url).catch(() => null);
  if (!response) return unreachable(url);
  response.body?.cancel();
  return ((scope + url !== PAGE || !response.ok) && wrongAnswer(url, response)) || altered(url);
}

async function missingEntries() {
  const held = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return PRECACHE.filter((entry) => !held.has(keyOf(entry)));
}

/** @returns {Promise<Text | null>} why the cache is not whole, if it is not */
async function fill() {
  const cache = await caches.open(CACHE);
  for (const entry of await missingEntries()) {
    try {
      await cache.put(keyOf(entry), await fetchChecked(entry));
    } catch (error) {
      return Object(error).name === "QuotaExceededError"
        ? phrase("Storage is full.")
        : causeFor(entry);
    }
  }
  return (await missingEntries()).length
    ? phrase("The browser cleared the files as they came.")
    : null;
}

/** An update takes the place of a working version, so it must be whole. A first one need not. */
async function install() {
  const problem = worker.registration.active && (await fill());
  if (!problem) return;
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  for (const page of pages) page.postMessage({ updateProblem: problem });
  throw new Error("The update is not whole");
}

async function activate() {
  await prune(CACHE, scope, PRECACHE.map(keyOf));
  await caches.delete(OLD_CACHE);
  await worker.clients.claim();
}

/**
 * @param {Entry} entry
 * @param {Request} request
 */
async function respond(entry, request) {
  const kept = await caches.match(keyOf(entry), { cacheName: CACHE, ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  // An app that was installed by its folder's address must open on a host that has no index.
  const lacksIndex = response.status >= 400 && request.url.split(/[?#]/)[0] === scope;
  return lacksIndex ? Response.redirect(PAGE) : response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const kept = answerFromCache(event.request.url);
  if (kept) return event.respondWith(kept);
  const [address] = event.request.url.split(/[?#]/);
  const entry = ENTRIES.get(address === scope ? PAGE : address);
  if (entry && event.request.method === "GET") event.respondWith(respond(entry, event.request));
});

worker.addEventListener("message", (event) => {
  /** @param {Text | null} problem */
  const reply = (problem) => event.ports[0].postMessage({ version: VERSION, problem });
  if (event.data === "apply") worker.skipWaiting();
  if (event.data === "version") reply(null);
  if (event.data === "fill")
    event.waitUntil(fill().then(reply, () => reply(phrase("Storage is blocked."))));
});
