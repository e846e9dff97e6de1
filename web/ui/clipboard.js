/** @import { Text } from "../language/say.js" */

import { html } from "lit-html";
import { isAllowed } from "../base/frame.js";
import { redraw } from "../base/redraw.js";
import { inWords, phrase, say } from "../language/say.js";
import { openDialog } from "./dialog.js";
import { announce } from "./notices.js";

export const COPIED = phrase("Text copied. Paste it anywhere.");
export const BY_HAND = phrase("Select the text, and copy it.");

/** @param {string} text */
export async function toClipboard(text) {
  if (!isAllowed("clipboard-write")) return false;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * For a text that the clipboard has not taken. Safari takes one only straight after a tap.
 *
 * @param {Text} title
 * @param {Text} reason
 * @param {string} text
 */
export function openToCopy(title, reason, text) {
  /** @type {Text} */
  let said = "";
  const select = () => Object(document.querySelector("dialog textarea")).select();
  async function copy() {
    said = (await toClipboard(text)) ? COPIED : BY_HAND;
    redraw();
    announce(said);
    if (said === BY_HAND) select();
  }
  openDialog(
    title,
    () => html`
      <p>${inWords(reason)}</p>
      <textarea class="outgoing" aria-label=${say("Text to copy")} rows="4" readonly translate="no" .value=${text}></textarea>
      <button class="pill primary wide" @click=${copy}>${say("Copy")}</button>
      <p class="copied">${inWords(said)}</p>
    `,
  );
}
