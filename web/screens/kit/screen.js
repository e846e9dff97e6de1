/**
 * What the page needs of each screen.
 *
 * @typedef {object} Screen
 * @property {() => string} title
 * @property {() => unknown} draw
 * @property {() => unknown} [drawOnPaper] what the browser's own Print gives, if not the screen
 * @property {(event: KeyboardEvent) => boolean} [onKey] true if it used the key
 * @property {() => void} [refresh] the day or the stored games have changed
 * @property {(cards: string | null) => void} [follow] another tab has saved records for these
 *   cards, or for any if null
 * @property {() => number} [covers] how many things lie over it, such as a review
 * @property {() => void} [uncover] closes the top one
 * @property {boolean} [isGame]
 * @property {() => boolean} [keepsStreak] whether to finish its game would
 * @property {() => boolean} [isInPlay] whether it has a board to think about
 * @property {() => void} [leave]
 */

export {};
