import { html, nothing } from "lit-html";
import { icon } from "./icons.js";
import { redraw } from "./redraw.js";

/** @type {{title: string, draw: () => unknown, life: AbortController} | null} */
let shown = null;

const element = () => document.querySelector("dialog");

export const dialogIsOpen = () => shown !== null;

/**
 * @param {string} title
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
 * @param {import("../engine/boundary.js").Confirmation} confirmation
 * @param {() => void} onAgreed
 * @param {boolean} [isAdvised] whether to agree is the choice to lead with
 */
export function confirmFirst({ title, text, agree, decline }, onAgreed, isAdvised = true) {
  const agreed = () => {
    closeDialog();
    onAgreed();
  };
  const choices = [
    [agree, agreed],
    [decline, closeDialog],
  ];
  const [first, second] = isAdvised ? choices : choices.toReversed();
  openDialog(
    title,
    () => html`
      <p>${text}</p>
      <button class="pill primary wide" @click=${first[1]}>${first[0]}</button>
      <button class="pill wide" @click=${second[1]}>${second[0]}</button>
    `,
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
              <h2 id="dialog-title">${shown.title}</h2>
              <button class="round" aria-label="Close" @click=${closeDialog}>${icon("close")}</button>
            </div>
            ${shown.draw()}
          </div>`
        : nothing
    }
  </dialog>`;
