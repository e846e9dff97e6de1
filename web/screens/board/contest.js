/**
 * A friend's challenge: the figure to beat.
 *
 * @import { Contest } from "../../engine/boundary.js"
 */

import { html } from "lit-html";
import { icon } from "../../boards/kit/icons.js";
import { say, withMarkup } from "../../language/say.js";

/** @param {Contest["rival"]} rival */
function drawChip({ label, figure }) {
  const marks = {
    name: (/** @type {string} */ name) => html`<bdi>${name}</bdi>`,
    score: (/** @type {string} */ score) => html`<data data-testid="rival">${score}</data>`,
  };
  return html`<span>${withMarkup(label, marks)}</span><b>${withMarkup(figure, marks)}${icon("next")}</b>`;
}

/**
 * @param {Contest | null} contest null until the engine has worked out the friend's score
 * @param {() => void} onPress
 */
export const drawRival = (contest, onPress) =>
  html`<button class="stat rival" aria-haspopup="dialog" ?disabled=${!contest} @click=${onPress}>
    ${contest ? drawChip(contest.rival) : html`<span>${/* Translators: It stands over a friend's score. */ say("To beat")}</span><b class="pending">…</b>`}
  </button>`;
