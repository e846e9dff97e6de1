/** Asking the browser not to clear the games when it is short of space. */

import { readLocal, writeLocal } from "../base/local.js";

// Other browsers decide in silence. No feature tells the two kinds apart.
const browserPrompts = navigator.userAgent.includes("Firefox/");
let asked = false;

export const isPersisted = async () => navigator.storage?.persisted?.().catch(() => false);

export const persist = async () => navigator.storage?.persist?.().catch(() => false);

export function persistQuietly() {
  if (!asked && !browserPrompts) persist();
  asked = true;
}

/** Where the browser would prompt, the player is given the reason first, and only once. */
export async function isDueToAsk() {
  if (!browserPrompts || readLocal("persist") || (await isPersisted())) return false;
  return writeLocal("persist", "offered");
}
