/**
 * @import { Chart, Costliest, Figure, Plot } from "../engine/boundary.js"
 * @import { Text } from "../language/say.js"
 */

import { html, svg } from "lit-html";
import { commas, inWords, labelled, say, sayAs } from "../language/say.js";
import { prose } from "./prose.js";

const CURVE = { width: 320, height: 130, left: 28, top: 8, bottom: 18 };
const PLOT = { width: 320, height: 104, left: 8, right: 8, top: 14, bottom: 18 };

/** @param {Figure} figure */
const figureRow = ({ label, value }) =>
  html`<div><dt>${inWords(label)}</dt><dd>${inWords(value)}</dd></div>`;

/** @param {Figure[]} figures */
export const drawFigures = (figures) => html`<dl class="figures">${figures.map(figureRow)}</dl>`;

/** @param {Figure[]} figures the last is the total */
export const drawSum = (figures) => html`<dl class="sum">${figures.map(figureRow)}</dl>`;

/** @param {unknown} table */
export const scroller = (table) =>
  html`<div class="scroller" role="group" aria-label=${sayAs("of rows and columns", "Table")} tabindex="0">${table}</div>`;

/** @param {Text[][]} table */
export const drawTable = ([headings, ...rows]) =>
  scroller(html`<table class="habits">
    <thead><tr>${headings.map((heading) => html`<th scope="col">${inWords(heading)}</th>`)}</tr></thead>
    <tbody>
      ${rows.map(([name, ...cells]) => html`<tr><th scope="row">${inWords(name)}</th>${cells.map((cell) => html`<td>${prose(cell)}</td>`)}</tr>`)}
    </tbody>
  </table>`);

/** @param {Chart} chart */
export function drawChart({ kind, title, bars }) {
  const most = Math.max(...bars.map(({ value }) => value));
  const spoken = commas(...bars.map(({ label, value }) => labelled(label, value)));
  return html`<figure>
    <figcaption>${inWords(title)}</figcaption>
    <div class="chart ${kind} ${bars.length > 10 ? "crowded" : ""}" role="img" aria-label=${spoken} data-most=${inWords(most)}>
      ${bars.map(
        ({
          label,
          value,
        }) => html`<div title=${labelled(label, value)} .style=${`--share:${value / most}`}>
          <span>${inWords(label)}</span><i></i><b>${inWords(value)}</b>
        </div>`,
      )}
    </div>
  </figure>`;
}

/**
 * The expected score move by move. The band between its two lines is what the moves lost.
 *
 * @param {Costliest} block
 */
export function drawCurve({ expected, luck }) {
  const { width, height, left, top, bottom } = CURVE;
  const low = Math.floor(Math.min(...expected, ...luck));
  const high = Math.ceil(Math.max(...expected, ...luck, low + 1));
  const last = expected.length - 1;
  /** @param {number} move */
  const x = (move) => left + ((width - left - 8) * move) / last;
  /** @param {number} score */
  const y = (score) => top + ((height - top - bottom) * (high - score)) / (high - low);
  /** @param {number[]} scores */
  const points = (scores) => scores.map((score, move) => `${x(move)},${y(score)}`);
  const spoken = labelled(
    say("Expected score after each move"),
    commas(...expected.map((score) => String(Math.round(score)))),
  );
  return html`<figure>
    <svg class="curve" viewBox="0 0 ${width} ${height}" role="img" aria-label=${spoken}>
      ${[low, high].map(
        (score) => svg`<path class="rule" d="M${left} ${y(score)}H${width - 8}" />
          <text x=${left - 4} y=${y(score) + 3} text-anchor="end">${score}</text>`,
      )}
      ${[5, 10, 15, 20, last].map(
        (move) => svg`<text x=${x(move)} y=${height - 3} text-anchor="middle">${move}</text>`,
      )}
      <text x=${left} y=${height - 3}>${sayAs("axis of a graph", "move")}</text>
      <polygon class="lost" points=${[...points(luck), ...points(expected).reverse()].join(" ")} />
      <polyline class="luck" points=${points(luck).join(" ")} />
      <polyline class="expected" points=${points(expected).join(" ")} />
    </svg>
    <figcaption class="legend">
      <span class="expected">${say("Final score to expect")}</span>
      <span class="luck">${say("Without your mistakes")}</span>
    </figcaption>
  </figure>`;
}

const NUMBER_WIDTH = 18;

/** @param {string} label Japanese and Chinese letters are twice as wide as others */
const widthOf = (label) => 5.4 * (label.length + (label.match(/[\u2e80-\uffff]/g)?.length ?? 0));

/**
 * A dot marks the position where a move was chosen, and its number stands under it.
 *
 * @param {Plot} plot
 */
export function drawPlot({ title, heights, levels, dots, spoken }) {
  const { width, height, right, top, bottom } = PLOT;
  const left = PLOT.left + Math.max(...levels.map(({ label }) => widthOf(inWords(label))));
  /** @param {number} move */
  const x = (move) => left + ((width - left - right) * move) / (heights.length - 1);
  /** @param {number} share */
  const y = (share) => height - bottom - (height - top - bottom) * share;
  // The numbers of neighbouring moves step aside, each to the left of the next.
  const numberAt = (/** @type {number} */ move) => {
    const later = dots.filter((one) => one >= move).sort((one, other) => one - other);
    return Math.min(...later.map((one, at) => x(one) - at * NUMBER_WIDTH));
  };
  return html`<figure class="plot">
    <figcaption>${inWords(title)}</figcaption>
    <svg class="curve" viewBox="0 0 ${width} ${height}" role="img" aria-label=${inWords(spoken)}>
      ${levels.map(
        ({
          label,
          value: share,
        }) => svg`<path class="rule" d="M${left} ${y(share)}H${width - right}" />
          <text x=${left - 7} y=${y(share) + 3} text-anchor="end">${inWords(label)}</text>`,
      )}
      <polyline class="expected" points=${heights.map((share, move) => `${x(move)},${y(share)}`).join(" ")} />
      ${dots.map(
        (move) => svg`<circle cx=${x(move)} cy=${y(heights[move])} r="3.5" />
          <text x=${numberAt(move)} y=${height - 3} text-anchor="middle">${move + 1}</text>`,
      )}
    </svg>
  </figure>`;
}
