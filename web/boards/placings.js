/**
 * A grid that is filled a card at a time, under the card in hand.
 *
 * @import { CardView, ClassicBoard } from "../engine/boundary.js"
 * @import { Scene } from "./kit/places.js"
 */

import { html } from "lit-html";
import { phrase, say, sayAs } from "../language/say.js";
import { cardFace } from "./kit/card.js";
import { cardName } from "./kit/card-names.js";
import { scoreOf, unscoredGrid } from "./kit/grid.js";
import { DECK, drawHands, drawInventory } from "./kit/inventory.js";
import { stat } from "./kit/stats.js";

export { drawGrid as drawBoard } from "./kit/grid.js";
export { cheerHands as moveEffect } from "./kit/hands.js";

/**
 * @param {(CardView | null)[]} cells
 * @param {CardView[]} cards in the order that they come
 * @returns {ClassicBoard}
 */
function unscored(cells, cards) {
  const legal = cells.flatMap((card, cell) => (card ? [] : [[cell]]));
  const in_hand = cards[cards.length - legal.length] ?? null;
  return { ...unscoredGrid(cells, 1), legal, in_hand, to_place: legal.length };
}

/** @param {CardView[][]} piles */
export const dealtBoard = ([cards]) =>
  unscored(
    cards.map(() => null),
    cards,
  );

/**
 * @param {ClassicBoard} board
 * @param {number[]} places
 * @param {CardView[][]} piles
 */
export const optimisticMove = ({ cells, in_hand }, [cell], [cards]) =>
  unscored(cells.with(cell, in_hand), cards);

/** @param {CardView | null} card */
const inHand = (card) =>
  card
    ? html`<div class="in-hand" role="img" aria-label=${say("Next card: {card}", { card: cardName(card.face) })}>
        <span>${sayAs("card", "Next")}</span>${cardFace(card)}
      </div>`
    : html`<div class="in-hand"></div>`;

/** @param {Scene<ClassicBoard>} scene */
export function drawStatus({ board }) {
  const { in_hand, to_place } = board;
  const score = stat(say("Score"), scoreOf(board), "score");
  if (!to_place) return score;
  return [score, inHand(in_hand), stat(say("Cards left"), to_place)];
}

export const asideTitle = phrase("Cards not yet seen");

/** @param {Scene<ClassicBoard>} scene */
export function drawAside({ board: { cells, in_hand, hands } }) {
  const seen = [...cells, in_hand].map((card) => card?.face);
  const unseen = DECK.filter((face) => !seen.includes(face));
  return [drawInventory(asideTitle, unseen), drawHands(hands)];
}
