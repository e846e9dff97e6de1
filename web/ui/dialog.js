/**
 * @import { Confirmation } from "../engine/boundary.js"
 * @import { Text } from "../language/say.js"
 */

import { html, nothing } from "lit-html";
import { redraw } from "../base/redraw.js";
import { icon } from "../boards/kit/icons.js";
import { inWords, say } from "../language/say.js";

/** @type {{title: Text, draw: () => unknown, life: AbortController} | null} */
let shown = null;

const element = () => document.querySelector("dialog");

export const dialogIsOpen = () => shown !== null;

/**
 * @param {Text} title
 * @param {() => unknown} draw
 * @returns {AbortSignal} aborted when the dialog closes
 */
export function openDialog(title, draw) {
  closeDialog();
  const life = new AbortController();
  shown = { title, draw, life };
  redraw();
  element()?.showModal();
  return life.signal;
}

/**
 * @param {Omit<Confirmation, "text"> & {text: Text | (() => unknown)}} confirmation
 * @param {() => void} onAgreed
 * @param {boolean} [spoils] whether to agree is help, and so not the choice to lead with
 */
export function confirmFirst({ title, text, agree, decline }, onAgreed, spoils = false) {
  const agreed = () => {
    closeDialog();
    onAgreed();
  };
  const choices = [
    html`<button class="pill wide ${spoils ? "" : "primary"}" ?data-helps=${spoils} @click=${agreed}>${inWords(agree)}</button>`,
    html`<button class="pill wide ${spoils ? "primary" : ""}" @click=${closeDialog}>${inWords(decline)}</button>`,
  ];
  openDialog(
    title,
    () =>
      html`<p>${typeof text === "function" ? text() : inWords(text)}</p>${spoils ? choices.toReversed() : choices}`,
  );
}

export function closeDialog() {
  if (!shown) return;
  shown.life.abort();
  shown = null;
  element()?.close();
  redraw();
}

/** @param {Event} event */
function closeOnBackdrop(event) {
  if (event.target === event.currentTarget) closeDialog();
}

export const drawDialog = () =>
  html`<dialog aria-labelledby="dialog-title" @cancel=${closeDialog} @click=${closeOnBackdrop}>
    ${
      shown
        ? html`<div class="sheet">
            <div class="sheet-head">
              <h2 id="dialog-title">${inWords(shown.title)}</h2>
              <button class="round" aria-label=${say("Close")} @click=${closeDialog}>${icon("close")}</button>
            </div>
            ${shown.draw()}
          </div>`
        : nothing
    }
  </dialog>`;
