/** The service worker as the page sees it: ready for offline use, and when to take an update. */
import { ready } from "../engine/client.js";
import { site } from "../site.js";
import { notify } from "./notices.js";
import { redraw } from "./redraw.js";

export const offline = { ready: site.single };

/** @param {ServiceWorker} update */
const apply = (update) => update.postMessage("apply");

/** @param {ServiceWorker} update */
function offerOnceWhole(update) {
  update.addEventListener("statechange", () => {
    if (update.state !== "installed") return;
    const action = { label: "Update", run: () => apply(update) };
    notify("update", { text: "A new version is ready. Your games are kept.", action });
  });
}

export async function keepOffline() {
  if (site.single || !("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  let controlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    // The old version's files are gone now, so every tab moves to the new one.
    if (controlled) location.reload();
    controlled = true;
  });
  workers.ready.then(() => {
    offline.ready = true;
    redraw();
  });

  const known = await workers.getRegistration();
  if (known?.waiting && controlled) return apply(known.waiting);
  // On a first visit the engine's download goes first, and the precache then finds it cached.
  if (!controlled) await ready;
  const registration = await workers.register("sw.js");
  const watch = () => {
    if (registration.active && registration.installing) offerOnceWhole(registration.installing);
  };
  watch();
  registration.addEventListener("updatefound", watch);
  // An installed app may stay open for weeks. Offline, the check fails and is tried next time.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
