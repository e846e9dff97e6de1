import { html, nothing } from "lit-html";
import { icon } from "./icons.js";
import { redraw } from "./redraw.js";

/** @type {{title: string, draw: () => unknown} | null} */
let shown = null;

const element = () => document.querySelector("dialog");

export const dialogIsOpen = () => shown !== null;

/**
 * @param {string} title
 * @param {() => unknown} draw
 */
export function openDialog(title, draw) {
  closeDialog();
  shown = { title, draw };
  redraw();
  element()?.showModal();
}

export function closeDialog() {
  if (!shown) return;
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
              <h2 id="dialog-title">${shown.title}</h2>
              <button class="round" aria-label="Close" @click=${closeDialog}>${icon("close")}</button>
            </div>
            ${shown.draw()}
          </div>`
        : nothing
    }
  </dialog>`;
