/**
 * A booklet: each deal with room to work, and the answers at the back.
 *
 * @import { Board, GameReport, Sheet } from "../../engine/boundary.js"
 * @import { Text } from "../../language/say.js"
 * @typedef {Omit<Sheet, "board" | "data_file"> & {board: Board | null, isOnScreen?: boolean}} Shown
 */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { addressToShare } from "../../base/address.js";
import { drawerFor } from "../../boards/index.js";
import { cardPicture } from "../../boards/kit/card.js";
import { drawGrid, unscoredGrid } from "../../boards/kit/grid.js";
import { drawHands } from "../../boards/kit/inventory.js";
import { gameNamed } from "../../engine/site.js";
import { inWords, say } from "../../language/say.js";
import { plainNote } from "../../play/placeholder/view.js";
import { drawBlock } from "../../ui/blocks.js";
import { qr } from "../../ui/qr.js";

/** The long link of a typed deal gets a larger code, not a finer one. */
const MODULE_MM = 0.4;

/** @param {string} text */
function drawCode(text) {
  if (!qr) return nothing;
  const { size, path } = qr.codeOf(text, "M");
  return html`<svg class="qr" width="${size * MODULE_MM}mm" viewBox="0 0 ${size} ${size}" aria-hidden="true"><path d=${path} /></svg>`;
}

/**
 * @template {Board} Shape
 * @param {Shape} board
 */
const still = (board) => ({
  board,
  note: plainNote(""),
  picked: [],
  held: undefined,
  preview: null,
  locked: [],
  offered: [],
  inWalkthrough: true,
  isUnderResultCard: false,
  act() {},
  openAside() {},
});

/**
 * @param {Shown} sheet
 * @param {number | false} number
 */
const heading = ({ game, name }, number) =>
  html`<h2>${number ? `${number}. ` : nothing}${inWords(gameNamed(game).title)} <small>${inWords(name)}</small></h2>`;

/**
 * @param {Shown} sheet
 * @param {number | false} [number] its place in a booklet
 * @param {Text} [title] the booklet's
 */
export function drawSheet(sheet, number = false, title = "") {
  const { board, paper, isOnScreen } = sheet;
  const game = gameNamed(sheet.game);
  const link = (addressToShare() ?? "") + sheet.link;
  const { hands } = Object(board);
  return html`<section class="deal">
    <header>
      ${guard([link, qr], () => drawCode(link))}
      <p class="of-set" dir="auto">${inWords(title)}</p>
      ${heading(sheet, number)}
      <p>${paper.level ? html`<b class="level">${inWords(paper.level)}</b> ` : nothing}${inWords(game.rule)} <b>${inWords(paper.goal)}</b></p>
      <p class="address">${say("Play it in Face Up: {link}", { link })}</p>
    </header>
    <div class="work" ?inert=${isOnScreen}>
      ${board ? html`<div class="board" ?data-wide=${!isOnScreen} ?data-tall=${isOnScreen}>${drawerFor(game.board).drawBoard(still(board))}</div>` : nothing}
      ${paper.blank_grid ? drawGrid(still(unscoredGrid(Array(25).fill(null), 1))) : nothing}
      ${paper.cards.length ? html`<ol class="to-come">${paper.cards.map((card) => html`<li>${cardPicture(card)}</li>`)}</ol>` : nothing}
      ${paper.blank_moves ? html`<ol class="blanks">${Array.from({ length: paper.blank_moves }, () => html`<li></li>`)}</ol>` : nothing}
    </div>
    ${hands ? drawHands(hands) : nothing}
  </section>`;
}

/**
 * @param {Text} title
 * @param {Shown[]} sheets
 * @param {(GameReport | null | undefined)[]} answers none, or one for each sheet
 */
export function drawBooklet(title, sheets, answers) {
  const number = (/** @type {number} */ at) => sheets.length > 1 && at + 1;
  return html`${sheets.map((sheet, at) => drawSheet(sheet, number(at), title))}
    <div class="answers">${answers.map(
      (answer, at) => html`<section>
        ${heading(sheets[at], number(at))}
        <p class="address">${sheets[at].link}</p>
        <h3>${answer ? inWords(answer.title) : say("No answer was found in time.")}</h3>
        ${answer?.blocks.map((block) => drawBlock(block))}
      </section>`,
    )}</div>`;
}
