import { precacheAndRoute } from "workbox-precaching";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

precacheAndRoute(PRECACHE, {
  ignoreURLParametersMatching: [/./],
  // The page is cached as "./", because some hosts redirect index.html there.
  urlManipulation: ({ url }) => (url.pathname.endsWith("/index.html") ? [new URL("./", url)] : []),
});

worker.addEventListener("message", (event) => {
  if (event.data === "apply") worker.skipWaiting();
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
