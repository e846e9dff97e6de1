/** What the player is told of storage. */

import { isInsideApp, isInstalled, isOnIos } from "../base/browser.js";
import { MOVING } from "../base/constants.js";
import { isFramed } from "../base/frame.js";
import { canWriteLocal, readLocal, writeLocal } from "../base/local.js";
import { go } from "../base/router.js";
import { phrase } from "../language/say.js";
import { storageHealth, watchHealth } from "../storage/health.js";
import { isDueToAsk, persist } from "../storage/persist.js";
import { notify, notifyOnce, withdraw } from "./notices.js";
import { openInTab } from "./way-out.js";

const TROUBLES = {
  unreadable: phrase("Storage is blocked, so earlier games cannot be read. You can still play."),
  reserve: phrase("Storage is full or blocked. Games are kept in a small reserve for now."),
  "nothing-kept": phrase(
    "Storage is full or blocked, so nothing is kept. Games last only while this tab is open.",
  ),
};
const KEEP_THEM = phrase("Keep them");
const BACK_UP = { label: phrase("Back up"), run: () => go(MOVING) };
const TOLD = "told-of-risk";
/** A streak of so many days is worth a line. */
const DAYS_AT_STAKE = 3;

/** What puts the games at risk in this browser, if anything. A frame has its own way out. */
export const RISK = isFramed ? null : isInsideApp ? "app" : isOnIos && !isInstalled ? "ios" : null;
export const RISKS = {
  app: phrase("This app's own browser can lose your games."),
  ios: phrase("This browser may clear your games after a week away."),
};

export function showStorageNotices() {
  // Browsers often block a frame's storage. That is no fault, and is known before the first move.
  if (isFramed && !canWriteLocal()) {
    const text = phrase("Inside another site, your games last only until you leave.");
    return notify("storage", { text, action: { label: KEEP_THEM, run: openInTab } });
  }
  watchHealth(() => {
    const { trouble, upgraded } = storageHealth;
    if (trouble) notifyOnce("storage", { text: TROUBLES[trouble], urgent: true, action: BACK_UP });
    else withdraw("storage");
    if (upgraded === null) return withdraw("upgrade");
    const percent = Math.round(100 * upgraded);
    notify("upgrade", { text: phrase("Bringing your games up to date: {percent}%", { percent }) });
  });
}

/**
 * For a player who has games. It is said once.
 *
 * @param {number} streak in days
 */
export function tellOfRisk(streak) {
  const isAtStake = RISK === "app" || streak >= DAYS_AT_STAKE;
  if (RISK && isAtStake && !readLocal(TOLD) && writeLocal(TOLD, true))
    notify("risk", {
      text: RISKS[RISK],
      action: { label: KEEP_THEM, run: () => go(MOVING) },
    });
}

export async function offerToPersist() {
  if (!(await isDueToAsk())) return;
  notify("persist", {
    text: phrase(
      "Firefox may clear your games when space runs low, unless you let Face Up keep them.",
    ),
    action: { label: KEEP_THEM, run: persist },
  });
}
