/** Where this copy of the site lives: whose service worker is in control, and what a friend can open. */

import { build } from "./build.js";
import { isFramed } from "./frame.js";
import { readLocal, writeLocal } from "./local.js";

const PAGE = location.origin + location.pathname;
const FOLDER_OPENS = `opens:${location.pathname}`;

/** @param {ServiceWorker | null | undefined} worker another site on the origin may have one too */
export const isOurs = (worker) => worker?.scriptURL === new URL("sw.js", location.href).href;

export function isControlled() {
  try {
    return isOurs(navigator.serviceWorker.controller);
  } catch {
    return false; // Absent, or refused along with cookies.
  }
}

/** Our service worker answers for the folder even where the host does not. */
const cameFromHost = !isControlled();

export function noteFolder() {
  if (cameFromHost && PAGE.endsWith("/")) writeLocal(FOLDER_OPENS, true);
}

/** @returns {string | null} null for a file on disk that has no site to point to */
export function addressToShare() {
  // A frame's own address may be one that the site around it changes.
  if (build.single || (isFramed && build.baseUrl)) return build.baseUrl;
  const opens = !PAGE.endsWith("/") || cameFromHost || readLocal(FOLDER_OPENS);
  return opens ? PAGE : `${PAGE}index.html`;
}
