/**
 * The end screens: the Puzzle's grid beside the best, and Classic's luck and skill.
 *
 * @import { Board, Report } from "../types.js"
 */
import { html, nothing } from "lit-html";
import { cardPicture } from "../boards/card.js";
import { drawCurve, drawFigures } from "../screens/charts.js";
import { actionButtons } from "./buttons.js";

/** @param {(Board & {title: string})[]} grids */
const comparison = (grids) => html`
  <div class="side-by-side">
    ${grids.map(
      ({ title, cells = [] }) => html`<figure>
        <figcaption>${title}</figcaption>
        <div class="small-grid">${cells.map((card) => card && cardPicture(card))}</div>
      </figure>`,
    )}
  </div>
  <table class="lines">
    <thead>
      <tr>
        <th scope="col">Line</th>
        ${grids.map(({ title }) => html`<th scope="col">${title}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${grids[0].lines?.map(({ name }, index) => {
        const lines = grids.flatMap((grid) => grid.lines?.[index] ?? []);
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
  </table>
`;

/**
 * @param {Report} report
 * @param {(command: string) => void} run
 */
export const drawReport = ({ figures, text, curve, costliest, grids, actions }, run) => html`
  ${drawFigures(figures)}
  <p>${text}</p>
  ${curve ? drawCurve(curve) : nothing}
  ${
    costliest?.length
      ? html`<h3>Costliest moves</h3>
          <div class="menu">${actionButtons(costliest, run, "")}</div>`
      : nothing
  }
  <div class="actions">${actionButtons(actions, run)}</div>
  ${grids ? comparison(grids) : nothing}
`;
