/**
 * Figures for above a board.
 *
 * @import { Text } from "../../language/say.js"
 */

import { html, nothing } from "lit-html";
import { inWords, say } from "../../language/say.js";

/**
 * @param {Text | null | undefined} value absent while a search is finding it
 * @param {string} [testId]
 */
export const figure = (value, testId) =>
  value == null
    ? html`<b class="pending" role="img" aria-label=${say("not known yet")}>…</b>`
    : html`<b data-testid=${testId ?? nothing}>${inWords(value)}</b>`;

/**
 * @param {Text} label
 * @param {Parameters<typeof figure>} value
 */
export const stat = (label, ...value) =>
  html`<p class="stat"><span>${inWords(label)}</span>${figure(...value)}</p>`;
