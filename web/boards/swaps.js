/**
 * A full grid whose cards change places, under a meter of stars.
 *
 * @import { CardView, PuzzleBoard } from "../engine/boundary.js"
 * @import { Effect } from "./kit/effect.js"
 * @import { Scene } from "./kit/places.js"
 */

import { html, nothing } from "lit-html";
import { phrase, say, sentences, withMarkup } from "../language/say.js";
import { cardSign } from "./kit/card-names.js";
import { cheer } from "./kit/celebration.js";
import { heldFace, likeness, scoreOf, unscoredGrid } from "./kit/grid.js";
import { cheerHands } from "./kit/hands.js";
import { icon, star, starsEarned } from "./kit/icons.js";
import { drawHands, drawInventory } from "./kit/inventory.js";
import { figure, stat } from "./kit/stats.js";

export { drawGrid as drawBoard } from "./kit/grid.js";

const UNKNOWN = { highest: 0, stars: 0, star_scores: [], most_swaps: null, best: null, par: null };

/**
 * @param {CardView[][]} piles
 * @param {unknown} _dealing
 * @param {PuzzleBoard} [known]
 * @returns {PuzzleBoard}
 */
export const dealtBoard = ([cards], _dealing, known) => ({
  ...(known ?? UNKNOWN),
  ...unscoredGrid(cards, 2),
  hands: known?.hands ?? [],
  swaps: 0,
});

/**
 * @param {PuzzleBoard} board
 * @param {number[]} places
 * @returns {PuzzleBoard}
 */
export function optimisticMove(board, [one, other]) {
  const cells = board.cells.with(one, board.cells[other]).with(other, board.cells[one]);
  return { ...board, cells, lines: [], swaps: board.swaps + 1 };
}

/**
 * @param {PuzzleBoard} board
 * @param {number} place
 */
export const cardAt = ({ cells }, place) => cells[place]?.id ?? "";

/**
 * @param {PuzzleBoard} board
 * @param {string} key
 */
export function explainPick({ cells }, key) {
  const face = cells[Number(key)]?.face ?? "";
  const likenesses = cells.map((card) => likeness(card?.face, face));
  return sentences(
    say("Tap a card to swap with {card}.", { card: cardSign(face) }),
    likenesses.includes("rank") && say("Framed cards have its rank."),
    likenesses.includes("suit") && say("Underlined cards have its suit."),
  );
}

/**
 * A win fills it for good.
 *
 * @param {PuzzleBoard} board
 */
function drawMeter({ score, highest, stars, star_scores }) {
  const target = star_scores.at(-1) ?? Infinity;
  const along = (/** @type {number} */ points) => `${Math.min(100, (100 * points) / target)}%`;
  return html`<div class="track" role="img" aria-label=${starsEarned(stars, star_scores.length || undefined)}>
    <span class="fill" .style=${`width:${along(highest >= target ? highest : score)}`}></span>
    ${star_scores.map((points, at) => html`<span class="goal" .style=${`left:${along(points)}`}>${star(at < stars)}</span>`)}
  </div>`;
}

/**
 * The documented figures that are not on show, for programs that read the page.
 *
 * @param {Scene<PuzzleBoard>} scene
 * @param {boolean} showsHighest
 */
function hiddenFigures({ board: { stars, highest, best, par, lines }, offered }, showsHighest) {
  const peak = showsHighest || !lines.length ? null : highest;
  return Object.entries({ stars, peak, best, par })
    .filter(([id, value]) => value !== null && !offered.includes(id))
    .map(([id, value]) => html`<span hidden data-testid=${id}>${value}</span>`);
}

/** @param {Scene<PuzzleBoard>} scene */
export function drawStatus(scene) {
  const { board, preview, inWalkthrough, act } = scene;
  const { score, highest, star_scores, swaps, most_swaps, lines } = board;
  const canReturn = !inWalkthrough && !most_swaps && lines.length > 0 && score < highest;
  return html`
    ${stat(preview ? `→ ${preview.board.score}` : say("Score"), scoreOf(board), "score")}
    ${drawMeter(board)} ${stat(say("Target"), star_scores.at(-1), "target")}
    <div class="small-print">
      ${
        canReturn
          ? html`<button @click=${() => act({ do: "back-to-best" })}>${icon("undo")}<span>${withMarkup(phrase("Back to your highest, {score}"), { score: () => figure(highest, "peak") })}</span></button>`
          : nothing
      }
      <p>${say("Swaps")} ${figure(swaps, "swaps")}${most_swaps ? ` / ${most_swaps}` : nothing}</p>
    </div>
    ${hiddenFigures(scene, canReturn)}
  `;
}

/**
 * @param {PuzzleBoard} before
 * @param {PuzzleBoard} after
 * @returns {Effect}
 */
export function moveEffect(before, after) {
  const hands = cheerHands(before, after);
  if (after.stars <= before.stars) return hands;
  const earned = document.querySelectorAll(".track .star.earned")[after.stars - 1];
  cheer(earned, after.stars + 1);
  return hands === "rare" || hands === "rarest" ? hands : "star";
}

export const asideTitle = phrase("The cards");

/** @param {Scene<PuzzleBoard>} scene */
export function drawAside(scene) {
  const faces = scene.board.cells.flatMap((card) => card?.face ?? []);
  return [drawInventory(asideTitle, faces, heldFace(scene)), drawHands(scene.board.hands)];
}
