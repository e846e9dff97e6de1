/**
 * A full grid whose cards change places, under a meter of stars.
 *
 * @import { CardView, PuzzleBoard } from "../engine/boundary.js"
 */
import { html } from "lit-html";
import { star } from "../shell/icons.js";
import { scoreOf, unscoredGrid } from "./kit/grid.js";
import { bestStat, stat } from "./kit/stats.js";

export { drawGrid as drawBoard } from "./kit/grid.js";

/**
 * @param {CardView[][]} piles
 * @returns {PuzzleBoard}
 */
export const sketch = ([cards]) => ({
  ...unscoredGrid(cards, 2),
  peak: 0,
  stars: 0,
  star_scores: [],
  best: null,
});

/**
 * @param {PuzzleBoard} board
 * @param {number[]} places
 * @returns {PuzzleBoard}
 */
export function pencil(board, [one, other]) {
  const { cells } = board;
  return { ...board, cells: cells.with(one, cells[other]).with(other, cells[one]), lines: [] };
}

/** @param {PuzzleBoard} board */
export function drawStatus(board) {
  const { score, peak, stars, star_scores, best } = board;
  const target = star_scores.at(-1);
  /** @param {number} points */
  const along = (points) => `${target ? Math.min(100, (100 * points) / target) : 0}%`;
  return html`
    ${stat("Score", scoreOf(board), "score")}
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
