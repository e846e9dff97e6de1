/**
 * Figures for above a board.
 *
 * @import { BestScore } from "../../engine/boundary.js"
 */
import { html, nothing } from "lit-html";

/**
 * @param {string} label
 * @param {number | null | undefined} value absent while a search is finding it
 * @param {string} [testId]
 */
export const stat = (label, value, testId) =>
  html`<p class="stat">
    <span>${label}</span>
    ${
      value == null
        ? html`<b class="pending" role="img" aria-label="not known yet">…</b>`
        : html`<b data-testid=${testId ?? nothing}>${value}</b>`
    }
  </p>`;

/** @param {BestScore | null} best */
export function bestStat(best) {
  if (!best) return nothing;
  if (best.proven || best.score === null) return stat("Best", best.score, "best");
  return stat("Found, unproven", best.score);
}
