/**
 * A deal as a sheet to print. It takes the game screen's place for as long as the page is printed.
 *
 * @import { GameReport } from "../../engine/boundary.js"
 * @import { PageView } from "../../play/placeholder/view.js"
 */

import { html, nothing } from "lit-html";
import { addressToShare } from "../../base/address.js";
import { redraw } from "../../base/redraw.js";
import { drawerFor } from "../../boards/index.js";
import { cardPicture } from "../../boards/kit/card.js";
import { drawHands } from "../../boards/kit/inventory.js";
import { gameNamed, site } from "../../engine/site.js";
import { inWords, say } from "../../language/say.js";
import { cardsOf } from "../../play/placeholder/deal.js";
import { parseLink } from "../../play/placeholder/link.js";
import { plainNote, viewOf } from "../../play/placeholder/view.js";
import { drawBlock } from "../../ui/blocks.js";

const printMedia = matchMedia("print");
let isAnnounced = false;
/** @type {{address: string, report: GameReport} | null} some browsers print long after they are asked */
let answer = null;

// Browsers differ in which of these they send in time.
printMedia.addEventListener("change", redraw);
for (const name of ["beforeprint", "afterprint"]) {
  addEventListener(name, () => {
    isAnnounced = name === "beforeprint";
    redraw();
  });
}

export const isPrinting = () => isAnnounced || printMedia.matches;

/** @param {GameReport | null} report for a second page */
export function print(report) {
  answer = report && { address: location.hash, report };
  window.print();
}

/** @param {GameReport} report */
const drawAnswer = ({ title, blocks }) =>
  html`<section class="answer">
    <h2>${inWords(title)}</h2>
    ${blocks.map((block) => drawBlock(block))}
  </section>`;

/** @param {string} link */
function boardAsDealt(link) {
  const parsed = parseLink(link, site);
  return parsed && viewOf(parsed, cardsOf(parsed)).board;
}

/** @param {PageView} view */
export function drawPaper(view) {
  const { title, name, paper, shares } = view;
  const game = gameNamed(view.game);
  const link = shares.find(({ id }) => id === "deal")?.link ?? view.link;
  const board = boardAsDealt(link) ?? view.board;
  const still = {
    picked: [],
    held: undefined,
    preview: null,
    locked: [],
    offered: [],
    act() {},
    openAside() {},
  };
  const scene = board && {
    ...still,
    board,
    note: plainNote(""),
    inWalkthrough: true,
    isUnderResultCard: false,
  };
  const { hands } = Object(view.board);
  return html`<main class="paper" data-board=${game.board}>
    <section>
      <h1>${inWords(title)} <small>${inWords(name)}</small></h1>
      <p>${inWords(game.rule)} <b>${inWords(paper.goal)}</b></p>
      ${paper.cards.length ? html`<ol class="to-come">${paper.cards.map((card) => html`<li>${cardPicture(card)}</li>`)}</ol>` : nothing}
      <div class="board">${scene ? drawerFor(game.board).drawBoard(scene) : nothing}</div>
      ${hands ? drawHands(hands) : nothing}
      <p class="address">${say("Play it in Face Up: {link}", { link: (addressToShare() ?? "") + link })}</p>
    </section>
    ${answer?.address === location.hash ? drawAnswer(answer.report) : nothing}
  </main>`;
}
