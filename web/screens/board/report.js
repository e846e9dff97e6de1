/**
 * A report on a game: a sum, a table, or positions side by side.
 *
 * @import { Action, GameReport, Side } from "../../engine/boundary.js"
 * @import { Text } from "../../language/say.js"
 */

import { html, nothing } from "lit-html";
import { cardPicture } from "../../boards/kit/card.js";
import { inWords, say } from "../../language/say.js";
import { actionButtons, drawMenu } from "../../ui/buttons.js";
import { drawCurve, drawPlot, drawSum, drawTable, scroller } from "../../ui/charts.js";
import { prose } from "../../ui/prose.js";

/** @param {Side[]} sides */
export const drawSides = (sides) => html`
  <div class="side-by-side">
    ${sides.map(
      ({ title, cards }) => html`<figure>
        <figcaption>${inWords(title)}</figcaption>
        <div class="small-grid">${cards.map(cardPicture)}</div>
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

/**
 * @param {GameReport} report
 * @param {(action: Action) => void} press
 */
export const drawReport = (
  { sum, text, curve, plot, moments, sides, table, actions },
  press,
) => html`
  ${sum ? drawSum(sum) : nothing} ${sides ? drawSides(sides) : nothing}
  <p>${prose(text)}</p>
  ${plot ? drawPlot(plot) : nothing}
  ${table ? drawTable(table) : nothing}
  ${actionButtons(actions.slice(0, 1), press, "pill primary wide")}
  ${sides ? folded(say("Line by line"), drawLines(sides)) : nothing}
  ${moments?.actions.length ? folded(moments.title, [drawMenu(moments.actions, press), curve ? drawCurve(curve) : nothing]) : nothing}
  ${actions.length > 1 ? drawMenu(actions.slice(1), press) : nothing}
`;
