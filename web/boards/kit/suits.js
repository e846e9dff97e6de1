/** The four suits as shapes, because phones turn the suit characters into emoji. */

/** @type {Record<string, string>} Each fits a square of 24, and takes relative steps from its centre. */
const OUTLINES = {
  C: "m0-10.2a4.7 4.7 0 0 0-3.9 7.4 4.7 4.7 0 1 0 2.7 6.9c-.2 2.7-1 4.6-2.6 6.4h7.6c-1.6-1.8-2.4-3.7-2.6-6.4a4.7 4.7 0 1 0 2.7-6.9 4.7 4.7 0 0 0-3.9-7.4z",
  D: "m0-10.8q3.8 6 8.7 10.8-4.9 4.8-8.7 10.8-3.8-6-8.7-10.8 4.9-4.8 8.7-10.8z",
  H: "m0 10c-6.2-5.6-10-9.2-10-13.7 0-3.1 2.3-5.5 5.2-5.5 1.9 0 3.8 1.1 4.8 3.1 1-2 2.9-3.1 4.8-3.1 2.9 0 5.2 2.4 5.2 5.5 0 4.5-3.8 8.1-10 13.7z",
  S: "m0-10.7c-5.2 5.4-9.5 8.2-9.5 12.3a4.5 4.5 0 0 0 8.3 2.5c-.2 2.7-1 4.6-2.6 6.4h7.6c-1.6-1.8-2.4-3.7-2.6-6.4a4.5 4.5 0 0 0 8.3-2.5c0-4.1-4.3-6.9-9.5-12.3z",
};

/**
 * Path data for a suit that is centred on a point. Several can be joined into one path.
 *
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 */
export const suitAt = (suit, x, y) => `M${x} ${y}${OUTLINES[suit]}`;
