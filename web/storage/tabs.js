/** Telling a screen of saves that it did not make. */
import { player, storageName } from "../base/roster.js";

/** Firefox throws here when cookies are blocked, and then there is nothing stored to tell of. */
function openChannel() {
  try {
    return new BroadcastChannel(storageName(player));
  } catch {
    return null;
  }
}

const channel = openChannel();

/** @type {(cards: string | null) => void} */
let onSaved = () => {};
channel?.addEventListener("message", ({ data }) => onSaved(data));

/** @param {string | null} cards those of the records saved, or null if they are many */
export function tellOtherTabs(cards) {
  channel?.postMessage(cards);
}

/** @param {(cards: string | null) => void} listener */
export function onSavedElsewhere(listener) {
  onSaved = listener;
}

/** @param {string | null} cards those of records that were saved behind the screen, or null */
export function tellThisTab(cards) {
  onSaved(cards);
}
