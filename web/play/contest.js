/**
 * A friend's challenge: the figure to beat, and everyone's results.
 *
 * @import { Action, Contest } from "../engine/boundary.js"
 */
import { html, nothing } from "lit-html";
import { scroller } from "../screens/charts.js";
import { drawSignKey, signOf } from "../shell/help-sign.js";
import { icon } from "../shell/icons.js";

/**
 * @param {Contest | null} contest null until the engine has worked out the friend's score
 * @param {() => void} onPress
 */
export const drawRival = (contest, onPress) =>
  html`<button class="stat rival" ?disabled=${!contest} @click=${onPress}>
    <span><bdi>${contest?.rival.name ?? "To beat"}</bdi> ${contest?.rival.verb}</span>
    ${contest ? html`<b data-testid="rival">${contest.rival.score}</b>` : html`<b class="pending">…</b>`}
  </button>`;

/**
 * @param {Contest} contest
 * @param {(action: Action) => void} press
 */
export const drawStandings = ({ headings, table }, press) => [
  scroller(html`<table class="standings">
    <thead>
      <tr>
        <th scope="col">Player</th>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        <th scope="col">Replay</th>
      </tr>
    </thead>
    <tbody>
      ${table.map(
        ({ place, name, remark, figures, is_own, replay }) => html`<tr class=${is_own ? "own" : ""}>
          <th scope="row">
            <span class="place">${place}</span> <bdi>${name}</bdi>
            ${remark ? html`<small>${remark}</small>` : nothing}
          </th>
          ${figures.map((figure) => html`<td>${figure}</td>`)}
          <td>
            <button class="round" aria-label="Replay: ${replay.label}" title=${signOf(replay)} data-helps=${signOf(replay)} @click=${() => press(replay)}>${icon("play")}</button>
          </td>
        </tr>`,
      )}
    </tbody>
  </table>`),
  table.some(({ replay }) => replay.helps) ? drawSignKey() : nothing,
];
