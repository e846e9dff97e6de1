/**
 * A full grid whose cards change places, under a meter of stars.
 *
 * @import { PuzzleBoard } from "../engine/boundary.js"
 */
import { html } from "lit-html";
import { star } from "../shell/icons.js";
import { bestStat, stat } from "./kit/stats.js";

export { drawGrid as drawBoard } from "./kit/grid.js";

/** @param {PuzzleBoard} board */
export function drawStatus({ score, peak, stars, star_scores, best }) {
  const target = star_scores.at(-1);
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
