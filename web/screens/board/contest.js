/**
 * A friend's challenge: the figure to beat, and everyone's results.
 *
 * @import { Action, Contest } from "../../engine/boundary.js"
 */

import { html, nothing } from "lit-html";
import { icon } from "../../boards/kit/icons.js";
import { inWords, labelled, say, withMarkup } from "../../language/say.js";
import { scroller } from "../../ui/charts.js";
import { drawSignKey, signOf } from "../../ui/help-sign.js";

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

/**
 * @param {Contest} contest
 * @param {(action: Action) => void} press
 */
export const drawStandings = ({ headings, table }, press) => [
  scroller(html`<table class="standings">
    <thead>
      <tr>
        <th scope="col">${say("Player")}</th>
        ${headings.map((heading) => html`<th scope="col">${inWords(heading)}</th>`)}
        <th scope="col"><span class="unseen">${say("Replay")}</span></th>
      </tr>
    </thead>
    <tbody>
      ${table.map(
        ({ place, name, remark, figures, is_own, replay }) => html`<tr class=${is_own ? "own" : ""}>
          <th scope="row">
            <span class="place">${place}</span> <bdi>${inWords(name)}</bdi>
            ${remark ? html`<small>${inWords(remark)}</small>` : nothing}
          </th>
          ${figures.map((figure) => html`<td>${inWords(figure)}</td>`)}
          <td>
            <button class="round" aria-label=${labelled(say("Replay"), replay.label)} title=${signOf(replay)} data-helps=${signOf(replay)} @click=${() => press(replay)}>${icon("play")}</button>
          </td>
        </tr>`,
      )}
    </tbody>
  </table>`),
  table.some(({ replay }) => replay.helps) ? drawSignKey() : nothing,
];
