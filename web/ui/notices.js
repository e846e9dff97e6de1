/**
 * Messages to the player: banners that stay, toasts that pass, and words for screen readers.
 *
 * @import { Text } from "../language/say.js"
 */

import { html, nothing } from "lit-html";
import { afterFrame, redraw } from "../base/redraw.js";
import { aloud } from "../boards/kit/card-names.js";
import { icon } from "../boards/kit/icons.js";
import { EngineLost, Refusal } from "../engine/client.js";
import { inWords, phrase, say } from "../language/say.js";

const TOAST_MS = 2500;

/**
 * @typedef {object} Notice
 * @property {Text | (() => Text)} text a function, if it must follow the screen
 * @property {boolean} [urgent]
 * @property {{label: Text, run: () => void}} [action]
 */

/** @type {Map<string, Notice>} */
const notices = new Map();
const dismissed = new Set();
let toastText = "";
let toastTimer = 0;

/**
 * Show a banner, in place of any earlier one on the same topic.
 *
 * @param {string} topic
 * @param {Notice} notice
 */
export function notify(topic, notice) {
  notices.set(topic, notice);
  redraw();
}

/**
 * For a lasting condition: the player who has dismissed it is not told again until the next visit.
 *
 * @param {string} topic
 * @param {Notice} notice
 */
export function notifyOnce(topic, notice) {
  if (!dismissed.has(JSON.stringify(notice.text))) notify(topic, notice);
}

/** @param {string} topic */
export function withdraw(topic) {
  if (notices.delete(topic)) redraw();
}

/** @param {Text} text */
export function announce(text) {
  afterFrame().then(() => {
    // A new node is read out even when its words are the same as the last.
    const spoken = Object.assign(document.createElement("p"), { textContent: aloud(text) });
    document.getElementById("announcer")?.replaceChildren(spoken);
  });
}

/** @param {string} text */
export function toast(text) {
  toastText = text;
  announce(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    toastText = "";
    redraw();
  }, TOAST_MS);
  redraw();
}

/**
 * Where every failed call ends. A cancelled one is no news.
 *
 * @param {unknown} error
 */
export function showError(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  if (!(error instanceof Refusal)) console.error(error);
  const text =
    error instanceof Refusal
      ? error.message
      : phrase("Something went wrong: {error}", { error: String(error) });
  notify("error", { text, urgent: true });
}

/**
 * For work that nobody asked for. An engine that has stopped has a banner of its own.
 *
 * @param {unknown} error
 */
export const showErrorUnlessLost = (error) => error instanceof EngineLost || showError(error);

/** @param {[string, Notice]} entry */
function banner([topic, { text, urgent, action }]) {
  const dismiss = () => {
    dismissed.add(JSON.stringify(text));
    withdraw(topic);
  };
  const accept = () => {
    withdraw(topic);
    action?.run();
  };
  return html`<div class="notice">
    <p role=${urgent ? "alert" : "status"}>${inWords(typeof text === "function" ? text() : text)}</p>
    ${action ? html`<button class="pill" @click=${accept}>${inWords(action.label)}</button>` : nothing}
    <button class="round" aria-label=${say("Dismiss")} @click=${dismiss}>${icon("close")}</button>
  </div>`;
}

export const drawNotices = () => html`
  ${notices.size ? html`<aside aria-label=${say("Notices")}>${[...notices].map(banner)}</aside>` : nothing}
  ${toastText ? html`<div class="toast" aria-hidden="true">${toastText}</div>` : nothing}
`;
