/**
 * A line that has become a good hand answers in proportion to it.
 *
 * @import { Effect } from "./effect.js"
 * @import { GridBoard } from "./grid.js"
 */
import { celebrate, cheer } from "./celebration.js";
import { cellsOf } from "./grid.js";
import { facesIn, prefersStillness } from "./motion.js";

/** @type {Effect[]} by tier */
const EFFECTS = ["move", "good", "better", "rare", "rarest"];
const [WAVE_AFTER_MS, WAVE_STEP_MS] = [90, 45];

/**
 * @param {number} line
 * @param {number} tier
 */
function wave(line, tier) {
  const faces = cellsOf(line).flatMap((cell) => facesIn(`.stage [data-cell="${cell}"]`));
  for (const [index, face] of faces.entries()) {
    const timing = { duration: 240 + 50 * tier, delay: WAVE_AFTER_MS + index * WAVE_STEP_MS };
    face.animate({ scale: [1, 1.03 + 0.04 * tier, 1] }, { ...timing, easing: "ease-in-out" });
  }
  const points = document.querySelector(`.stage [data-key="line-${line}"] b`);
  cheer(points, tier, WAVE_AFTER_MS + faces.length * WAVE_STEP_MS);
}

/**
 * @param {GridBoard} before
 * @param {GridBoard} after
 * @returns {Effect}
 */
export function cheerHands(before, after) {
  const tiers = after.lines.map(({ tier, points }, line) =>
    points > before.lines[line]?.points ? tier : 0,
  );
  for (const [line, tier] of tiers.entries()) if (tier && !prefersStillness()) wave(line, tier);
  const best = EFFECTS[Math.max(0, ...tiers)];
  if (best === "rarest") celebrate();
  return best;
}
