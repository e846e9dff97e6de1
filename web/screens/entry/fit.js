/**
 * How large the slots are drawn in the room that there is.
 *
 * @typedef {{width: number, height: number}} Room
 * @typedef {{across: number, w: number, h: number, strip: number, gap: number}} Fit sizes are in pixels
 */

const GAP = 4;
const TIGHT_GAP = 2;
/** The height of a column's number. */
export const HEAD = 15;
const TARGET = 44;
const AMPLE = 60;
const WIDEST = 88;
const MOST_BANDS = 3;
/** These are shares of a card's width. */
const [LEAST_STRIP, MOST_STRIP, LEAST_HEIGHT, MOST_HEIGHT] = [0.46, 0.55, 1, 1.36];

/** @param {number} room @param {number} count */
const shareOf = (room, count, gap = GAP) => (room - (count - 1) * gap) / count;

/**
 * @param {Room} room
 * @param {number[]} sizes of the columns
 * @param {number} bands how many rows the columns are wrapped into
 * @returns {Fit}
 */
function inBands({ width, height }, sizes, bands) {
  const across = Math.ceil(sizes.length / bands);
  let strips = 0;
  for (let first = 0; first < sizes.length; first += across) {
    strips += Math.max(...sizes.slice(first, first + across)) - 1;
  }
  const free = height - bands * HEAD - (bands - 1) * GAP;
  const byHeight = free / (bands * LEAST_HEIGHT + strips * LEAST_STRIP);
  // Strips give way before an uncovered slot gets too small for a finger.
  const w = Math.min(shareOf(width, across), Math.max(byHeight, TARGET), WIDEST);
  const spare = (free - strips * w * LEAST_STRIP) / bands;
  const h = Math.max(Math.min(w * MOST_HEIGHT, w + (spare - w) / 2), w * LEAST_HEIGHT);
  const strip = Math.min(w * MOST_STRIP, (free - bands * h) / (strips || 1));
  return { across, w, h, strip, gap: GAP };
}

/**
 * Columns wrap into more rows only where that shows much more of each card.
 *
 * @param {Room} room
 * @param {number[]} sizes
 */
export function fitColumns(room, sizes) {
  const legible = (/** @type {Fit} */ { w, strip }) => Math.min(w, strip / LEAST_STRIP, AMPLE);
  const fits = Array.from({ length: MOST_BANDS }, (_, more) => inBands(room, sizes, more + 1));
  return fits.reduce((best, fit) => (legible(fit) > 1.15 * legible(best) ? fit : best));
}

/**
 * @param {Room} room
 * @param {number[]} sizes of the rows
 * @returns {Fit}
 */
export function fitRows({ width, height }, sizes) {
  const across = Math.max(...sizes);
  const gap = shareOf(height, sizes.length) < TARGET ? TIGHT_GAP : GAP;
  const tallest = shareOf(height, sizes.length, gap);
  const w = Math.min(shareOf(width, across), tallest * 1.1, WIDEST);
  return { across, w, h: Math.min(tallest, w * MOST_HEIGHT), strip: 0, gap };
}
