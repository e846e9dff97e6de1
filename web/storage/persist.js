/** Asking the browser not to clear the games when it is short of space. */

import { readLocal, writeLocal } from "../base/local.js";
import { phrase } from "../language/say.js";
import { notify } from "../ui/notices.js";

// Other browsers decide in silence. No feature tells the two kinds apart.
const browserPrompts = navigator.userAgent.includes("Firefox/");
let asked = false;

export const isPersisted = async () => navigator.storage?.persisted?.().catch(() => false);

export const persist = async () => navigator.storage?.persist?.().catch(() => false);

export function persistQuietly() {
  if (!asked && !browserPrompts) persist();
  asked = true;
}

/** Where the browser would prompt, give the reason first, and only once. */
export async function offerToPersist() {
  if (!browserPrompts || readLocal("persist") || (await isPersisted())) return;
  if (!writeLocal("persist", "offered")) return;
  notify("persist", {
    text: phrase(
      "Firefox may clear your games when space runs low, unless you let Face Up keep them.",
    ),
    action: { label: phrase("Keep them"), run: persist },
  });
}
