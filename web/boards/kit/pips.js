/** The pips of a number card, in the traditional arrangement but all upright, as the rank is. */
import { html } from "lit-html";
import { suitAt } from "./suits.js";

/**
 * @typedef {object} Arrangement heights run from -1 at the top to 1 at the bottom
 * @property {number[]} sides the heights of the pips in the left column, and in the right
 * @property {number[]} middle
 * @property {number} scale fewer pips are drawn larger
 */

/** @type {Record<string, Arrangement>} */
const ARRANGEMENTS = {
  2: { sides: [], middle: [-0.7, 0.7], scale: 1.45 },
  3: { sides: [], middle: [-0.92, 0, 0.92], scale: 1.3 },
  4: { sides: [-0.72, 0.72], middle: [], scale: 1.3 },
  5: { sides: [-0.85, 0.85], middle: [0], scale: 1.25 },
  6: { sides: [-0.92, 0, 0.92], middle: [], scale: 1.15 },
  7: { sides: [-0.94, 0, 0.94], middle: [-0.47], scale: 1.08 },
  8: { sides: [-0.94, 0, 0.94], middle: [-0.47, 0.47], scale: 1.08 },
  9: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [0], scale: 1 },
  T: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [-2 / 3, 2 / 3], scale: 1 },
};

const SPREAD = { x: 28, y: 38 };

/**
 * @param {string} rank
 * @param {string} suit
 */
export function pipsPicture(rank, suit) {
  const { sides, middle, scale } = ARRANGEMENTS[rank];
  const pips = [sides, middle, sides].flatMap((heights, column) =>
    heights.map((height) =>
      suitAt(suit, ((column - 1) * SPREAD.x) / scale, (height * SPREAD.y) / scale),
    ),
  );
  return html`<svg class="pips" viewBox="-48 -57 96 114"><path transform="scale(${scale})" d=${pips.join("")} /></svg>`;
}
