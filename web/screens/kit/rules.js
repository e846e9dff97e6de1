/**
 * How a game is played, for Help and for the board's question mark.
 *
 * @import { CardView, Example, HowToPlay, ScoreTable } from "../../engine/boundary.js"
 * @import { Game } from "../../engine/site.js"
 */
import { html, nothing } from "lit-html";
import { cardPicture } from "../../boards/kit/card.js";
import { inWords, say } from "../../language/say.js";
import { scroller } from "../../ui/charts.js";
import { openDialog } from "../../ui/dialog.js";

/** @param {CardView[]} cards */
const example = (cards) => html`<span class="example">${cards.map(cardPicture)}</span>`;

/** @param {ScoreTable} table */
const scoreTable = ({ headings, rows }) =>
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

/** @param {Example[]} examples */
const exampleList = (examples) =>
  html`<ul class="pairs">
    ${examples.map(({ cards, caption }) => html`<li>${example(cards)}${inWords(caption)}</li>`)}
  </ul>`;

/** @param {HowToPlay} rules */
export const drawRules = ({ paragraphs, examples, table }) => [
  paragraphs.map((paragraph) => html`<p>${inWords(paragraph)}</p>`),
  examples ? exampleList(examples) : nothing,
  table ? scroller(scoreTable(table)) : nothing,
];

/** @param {Game} game */
export const openRules = ({ title, rules }) =>
  openDialog(say("How to play {game}", { game: title }), () => drawRules(rules));
