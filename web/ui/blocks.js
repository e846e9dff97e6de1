/**
 * The pieces of a report, of a game's rules and of a walkthrough. Each is drawn by its kind.
 *
 * @import { Action, Block, CardView, Cases, Pair, ScoreTable, Side } from "../engine/boundary.js"
 * @import { Text } from "../language/say.js"
 */

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { cardPicture, markedPicture } from "../boards/kit/card.js";
import { icon } from "../boards/kit/icons.js";
import { inWords, say } from "../language/say.js";
import { actionButtons, drawMenu } from "./buttons.js";
import { drawCurve, drawPlot, drawSum, drawTable, scroller } from "./charts.js";
import { prose } from "./prose.js";

/**
 * @param {Block} block
 * @param {(action: Action) => void} [press] if it may have buttons
 * @returns {object} so that a kind which is left out fails the type check
 */
export function drawBlock(block, press = () => {}) {
  switch (block.kind) {
    case "paragraph":
      return html`<p>${prose(block.text)}</p>`;
    case "numbered":
      return html`<ol>${block.items.map((item) => html`<li>${prose(item)}</li>`)}</ol>`;
    case "lead":
      return actionButtons(block.actions, press, "pill primary wide");
    case "menu":
      return drawMenu(block.actions, press);
    case "pairs":
      return drawPairs(block.pairs);
    case "plot":
      return drawPlot(block);
    case "cases":
      return drawCases(block);
    case "score-table":
      return scroller(drawScoreTable(block));
    case "grids":
      return drawSides(block.sides);
    case "line-by-line":
      return folded(say("Line by line"), drawLines(block.sides));
    case "sum":
      return drawSum(block.figures);
    case "costliest":
      return folded(block.title, [drawMenu(block.actions, press), drawCurve(block)]);
    case "outlook":
      return drawTable(block.table);
  }
}

/** @param {CardView[]} cards */
const example = (cards) => html`<span class="example">${cards.map(cardPicture)}</span>`;

/** @param {ScoreTable} table */
const drawScoreTable = ({ headings, rows }) =>
  html`<table class="hands">
    <thead>
      <tr>
        ${headings.map((heading) => html`<th scope="col">${inWords(heading)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ({ caption, cards, points }) => html`<tr>
          <th scope="row"><span>${example(cards)}${inWords(caption)}</span></th>
          ${points.map((value) => html`<td>${value}</td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;

/** @param {Pair[]} pairs */
const drawPairs = (pairs) =>
  html`<ul class="pairs">
    ${pairs.map(({ cards, caption }) => html`<li>${example(cards)}${inWords(caption)}</li>`)}
  </ul>`;

/** @param {Cases} cases */
function drawCases({ heading, labels, current, failed }) {
  /** @param {Element | undefined} item */
  const bringIn = (item) =>
    requestAnimationFrame(() => item?.scrollIntoView({ block: "nearest", inline: "nearest" }));
  return html`<ul class="cases" aria-label=${say("Cases")} tabindex="0">
    ${inWords(heading) ? html`<li>${prose(heading)}</li>` : nothing}
    ${labels.map(
      (label, at) =>
        html`<li data-case ?data-failed=${at < failed} aria-current=${at === current} ${ref(at === current ? bringIn : undefined)}>
          ${at < failed ? html`${icon("close")}<span class="unseen">${say("Ruled out:")} </span>` : nothing}${prose(label)}
        </li>`,
    )}
  </ul>`;
}

/** @param {Side[]} sides */
const drawSides = (sides) => html`
  <div class="side-by-side">
    ${sides.map(
      ({ title, cards, marked }) => html`<figure>
        <figcaption>${inWords(title)}</figcaption>
        <div class="small-grid">${cards.map((card, cell) => (marked.includes(cell) ? markedPicture(card) : cardPicture(card)))}</div>
      </figure>`,
    )}
  </div>
`;

/** @param {Side[]} sides */
const drawLines = (sides) =>
  scroller(html`<table class="lines">
    <thead>
      <tr>
        <th scope="col">${/* Translators: A row or a column of the grid. */ say("Line")}</th>
        ${sides.map(({ title }) => html`<th scope="col">${inWords(title)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${sides[0].lines.map(({ name }, index) => {
        const lines = sides.map((side) => side.lines[index]);
        const least = Math.min(...lines.map((line) => line.points));
        return html`<tr>
          <th scope="row">${inWords(name)}</th>
          ${lines.map(
            ({ hand, points }) =>
              html`<td class=${points > least ? "ahead" : ""}><b>${points}</b> ${inWords(hand)}</td>`,
          )}
        </tr>`;
      })}
    </tbody>
  </table>`);

/**
 * @param {Text} title
 * @param {unknown} content
 */
const folded = (title, content) =>
  html`<details><summary>${inWords(title)}</summary>${content}</details>`;
