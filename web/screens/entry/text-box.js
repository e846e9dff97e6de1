/**
 * The entry as text, to type or paste into.
 *
 * @import { EntrySession } from "./session.js"
 */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { say, sayAs, sentences } from "../../language/say.js";

let isDonePressed = false;

/** @param {InputEvent} event */
const isKeystroke = ({ inputType = "", data }) =>
  /^insert(LineBreak|CompositionText)|^deleteContent/.test(inputType) || data?.length === 1;

/**
 * What was pasted, if it took the place of nothing. A phone's keyboard may send no paste event.
 *
 * @param {string} before
 * @param {HTMLTextAreaElement} box
 */
function addedTo(before, { value, selectionEnd: end }) {
  const start = end - (value.length - before.length);
  return value.slice(0, start) + value.slice(end) === before ? value.slice(start, end) : "";
}

/** @param {MouseEvent} event */
function pressDone(event) {
  // Safari would focus nothing, and so hide the button before it is clicked.
  event.preventDefault();
  isDonePressed = true;
}

/** @param {MouseEvent} event Done appears under the tap that opens the box, which is not for it */
function clickDone({ detail }) {
  const isMeant = detail === 0 || (detail === 1 && isDonePressed);
  isDonePressed = false;
  if (isMeant) /** @type {HTMLElement} */ (document.querySelector(".slot[tabindex='0']")).focus();
}

/** @param {EntrySession} session */
export function drawTextBox(session) {
  /** @param {InputEvent & {target: HTMLTextAreaElement}} event */
  function onInput(event) {
    // Chromium tells of each line that a phone's keyboard pastes, once all of them are in.
    if (event.target.value === session.text) return;
    const isTyped = isKeystroke(event);
    session.type(event.target.value, isTyped, isTyped ? "" : addedTo(session.text, event.target));
  }
  return html`<div class="text-box">
    <label for="cards"><span class="less">${say("Type or paste")}</span><span class="more">${sentences(say("Type or paste cards, a link, a number or a date."), session.game.typing)}</span></label>
    <textarea
      id="cards"
      autocapitalize="characters"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      placeholder="JD AD 4C 8H 6S"
      aria-invalid=${session.shown?.tone === "error"}
      .value=${live(session.text)}
      @input=${onInput}
    ></textarea>
    <button class="pill done" @mousedown=${pressDone} @click=${clickDone}>${sayAs("with typing", "Done")}</button>
  </div>`;
}
