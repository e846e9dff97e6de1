/**
 * The figures above the board.
 *
 * @import { Best, Board, Frame, Status, View } from "../types.js"
 */
import { html, nothing } from "lit-html";
import { cardFace } from "../boards/card.js";
import { star } from "../shell/icons.js";

/**
 * @param {string} label
 * @param {number | null | undefined} value absent while a search is finding it
 * @param {string} [testId]
 */
const stat = (label, value, testId) =>
  html`<p class="stat">
    <span>${label}</span>
    ${
      value == null
        ? html`<b class="pending" role="img" aria-label="not known yet">…</b>`
        : html`<b data-testid=${testId ?? nothing}>${value}</b>`
    }
  </p>`;

/** @param {Best | null | undefined} best */
function bestStat(best) {
  if (!best) return nothing;
  if (best.proven || best.score === null) return stat("Best", best.score, "best");
  return stat("Found, unproven", best.score);
}

/**
 * @param {Board} board
 * @param {Status} status
 */
const fourteen = ({ cards_left }, { level }) => html`
  <p class="left"><b data-testid="cards-left">${cards_left}</b> cards left</p>
  ${level ? html`<p class="level ${level}"><span class="unseen">Level: </span>${level}</p>` : nothing}
`;

/**
 * @param {Board} board
 * @param {Status} status
 */
function puzzle({ score = 0 }, { peak = 0, target, stars = 0, star_scores = [], best }) {
  /** @param {number} points */
  const along = (points) => `${target ? Math.min(100, (100 * points) / target) : 0}%`;
  return html`
    ${stat("Score", score, "score")}
    <div class="track" role="img" aria-label="${stars} of 3 stars. Highest score ${peak}.">
      <span class="peak" .style=${`width:${along(peak)}`}></span>
      <span class="fill" .style=${`width:${along(score)}`}></span>
      ${star_scores.map(
        (points, index) =>
          html`<span class="goal" .style=${`left:${along(points)}`}>${star(index < stars)}</span>`,
      )}
      <span class="unseen" data-testid="stars">${stars}</span>
    </div>
    ${stat("Target", target, "target")} ${bestStat(best)}
  `;
}

/**
 * @param {Board} board
 * @param {Status} status
 */
function classic({ score, in_hand, to_place }, { coach, best }) {
  if (!in_hand) return [stat("Score", score, "score"), stat("Coach", coach), bestStat(best)];
  return html`
    ${stat("Score", score, "score")}
    <div class="in-hand" role="img" aria-label="Next card: ${in_hand.name}">
      <span>Next</span>${cardFace(in_hand.card)}
    </div>
    ${stat("To place", to_place)}
  `;
}

/**
 * @param {View} view
 * @param {Frame | null} frame
 */
export function drawStatus(view, frame) {
  const draw = { fourteen, puzzle, classic }[view.game];
  return html`<div class="status">${draw(frame?.board ?? view.board, view.status)}</div>`;
}
