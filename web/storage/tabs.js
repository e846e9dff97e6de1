/** Telling other tabs of a save. */

/** Firefox throws here when cookies are blocked, and then there is nothing stored to tell of. */
function openChannel() {
  try {
    return new BroadcastChannel("faceup");
  } catch {
    return null;
  }
}

const channel = openChannel();

/** @param {string | null} cards those of the records saved, or null if they are many */
export function tellOtherTabs(cards) {
  channel?.postMessage(cards);
}

/** @param {(cards: string | null) => void} listener */
export function onSavedElsewhere(listener) {
  channel?.addEventListener("message", ({ data }) => listener(data));
}
