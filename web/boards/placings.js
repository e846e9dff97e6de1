/**
 * A grid that is filled a card at a time, under the card in hand.
 *
 * @import { CardView, ClassicBoard } from "../engine/boundary.js"
 */
import { html, nothing } from "lit-html";
import { cardFace } from "./kit/card.js";
import { scoreOf, unscoredGrid } from "./kit/grid.js";
import { bestStat, stat } from "./kit/stats.js";

export { drawGrid as drawBoard } from "./kit/grid.js";

/**
 * @param {(CardView | null)[]} cells
 * @param {CardView[]} cards in the order that they come
 * @returns {ClassicBoard}
 */
function unscored(cells, cards) {
  const legal = cells.flatMap((card, cell) => (card ? [] : [[cell]]));
  const in_hand = cards[cards.length - legal.length] ?? null;
  const toCome = { has_coach: true, coach: null, best: null };
  return { ...unscoredGrid(cells, 1), legal, in_hand, to_place: legal.length, ...toCome };
}

/** @param {CardView[][]} piles */
export const sketch = ([cards]) =>
  unscored(
    cards.map(() => null),
    cards,
  );

/**
 * @param {ClassicBoard} board
 * @param {number[]} places
 * @param {CardView[][]} piles
 */
export const pencil = ({ cells, in_hand }, [cell], [cards]) =>
  unscored(cells.with(cell, in_hand), cards);

/** @param {ClassicBoard} board */
export function drawStatus(board) {
  const { in_hand, to_place, has_coach, coach, best } = board;
  const score = scoreOf(board);
  if (!in_hand) {
    return [
      stat("Score", score, "score"),
      has_coach ? stat("Coach", coach) : nothing,
      bestStat(best),
    ];
  }
  return html`
    ${stat("Score", score, "score")}
    <div class="in-hand" role="img" aria-label="Next card: ${in_hand.name}">
      <span>Next</span>${cardFace(in_hand)}
    </div>
    ${stat("To place", to_place)}
  `;
}
