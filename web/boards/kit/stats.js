/** Figures for above a board. */
import { html, nothing } from "lit-html";

/**
 * @param {number | string | null | undefined} value absent while a search is finding it
 * @param {string} [testId]
 */
export const figure = (value, testId) =>
  value == null
    ? html`<b class="pending" role="img" aria-label="not known yet">…</b>`
    : html`<b data-testid=${testId ?? nothing}>${value}</b>`;

/**
 * @param {string} label
 * @param {Parameters<typeof figure>} value
 */
export const stat = (label, ...value) =>
  html`<p class="stat"><span>${label}</span>${figure(...value)}</p>`;
