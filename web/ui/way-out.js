/** From a frame to a tab. Browsers keep their storage apart, so the games are handed over. */

import { html, nothing } from "lit-html";
import { isFramed } from "../base/frame.js";
import { goInstead } from "../base/router.js";
import { inWords, phrase } from "../language/say.js";
import { allDrafts, writeDraft } from "../storage/drafts.js";
import { adoptGroup, group } from "../storage/group.js";
import { load, saveAll } from "../storage/records.js";
import { adoptSettings, settings } from "../storage/settings.js";
import { openToCopy } from "./clipboard.js";
import { showError } from "./notices.js";
import { isForThisPlayer } from "./players.js";

export const OWN_TAB = phrase("Open in its own tab");
const ASK = "faceup: send the games";

export function openInTab() {
  if (open(location.href)) return;
  const reason = phrase(
    "The page around Face Up blocks new tabs. Copy this address into one. Games played here stay here.",
  );
  openToCopy(OWN_TAB, reason, location.href);
}

export const drawWayOut = () =>
  isFramed
    ? html`<div class="way-out">
        <button class="pill" @click=${openInTab}>${inWords(OWN_TAB)}</button>
      </div>`
    : nothing;

/** @param {MessageEvent} event */
async function onMessage({ origin, source, data }) {
  if (origin !== location.origin) return;
  if (isFramed && data === ASK) {
    const [{ records }, drafts] = await Promise.all([load(), allDrafts()]);
    source?.postMessage({ records, drafts, settings, group }, { targetOrigin: origin });
  } else if (source === opener && data?.records) {
    if (!(await isForThisPlayer(data.settings))) return;
    adoptSettings(data.settings);
    adoptGroup(data.group);
    for (const [key, draft] of data.drafts) writeDraft(key, draft);
    await saveAll(data.records);
    goInstead(location.href);
  }
}

export function carryGamesOut() {
  addEventListener("message", (event) => onMessage(event).catch(showError));
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isJustOpened =
    visit?.type === "navigate" && document.referrer.startsWith(`${location.origin}/`);
  if (isJustOpened) opener?.postMessage(ASK, location.origin);
}
