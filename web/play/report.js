/**
 * A report on a game: its figures, with a curve or with positions side by side.
 *
 * @import { Action, GameReport, Side } from "../engine/boundary.js"
 */
import { html, nothing } from "lit-html";
import { cardPicture } from "../boards/kit/card.js";
import { drawCurve, drawFigures, drawTable, scroller } from "../screens/charts.js";
import { actionButtons, drawMenu } from "./buttons.js";
import { prose } from "./prose.js";

/** @param {Side[]} sides */
const comparison = (sides) => html`
  <div class="side-by-side">
    ${sides.map(
      ({ title, cards }) => html`<figure>
        <figcaption>${title}</figcaption>
        <div class="small-grid">${cards.map(cardPicture)}</div>
      </figure>`,
    )}
  </div>
  ${scroller(html`<table class="lines">
    <thead>
      <tr>
        <th scope="col">Line</th>
        ${sides.map(({ title }) => html`<th scope="col">${title}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${sides[0].lines.map(({ name }, index) => {
        const lines = sides.map((side) => side.lines[index]);
        const least = Math.min(...lines.map((line) => line.points));
        return html`<tr>
          <th scope="row">${name}</th>
          ${lines.map(
            ({ hand, points }) =>
              html`<td class=${points > least ? "ahead" : ""}><b>${points}</b> ${hand}</td>`,
          )}
        </tr>`;
      })}
    </tbody>
  </table>`)}
`;

/**
 * @param {GameReport} report
 * @param {(action: Action) => void} press
 */
export const drawReport = ({ figures, text, curve, moments, sides, table, actions }, press) => html`
  ${figures.length ? drawFigures(figures) : nothing}
  <p>${prose(text)}</p>
  ${table ? drawTable(table) : nothing}
  ${curve ? drawCurve(curve) : nothing}
  ${
    moments?.actions.length
      ? html`<h3>${moments.title}</h3>
          ${drawMenu(moments.actions, press)}`
      : nothing
  }
  <div class="actions">${actionButtons(actions, press)}</div>
  ${sides ? comparison(sides) : nothing}
`;
