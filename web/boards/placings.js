/**
 * A grid that is filled a card at a time, under the card in hand.
 *
 * @import { ClassicBoard } from "../engine/boundary.js"
 */
import { html, nothing } from "lit-html";
import { cardFace } from "./kit/card.js";
import { bestStat, stat } from "./kit/stats.js";

export { drawGrid as drawBoard } from "./kit/grid.js";

/** @param {ClassicBoard} board */
export function drawStatus({ score, in_hand, to_place, has_coach, coach, best }) {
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
