/**
 * How storage is doing, for the page to tell the player.
 *
 * @typedef {object} Health
 * @property {"unreadable" | "reserve" | "nothing-kept" | null} trouble
 * @property {number | null} upgraded from 0 to 1, while old records are brought up to date
 */

/** @type {Health} */
export const storageHealth = { trouble: null, upgraded: null };

let onChange = () => {};

/** @param {() => void} listener */
export function watchHealth(listener) {
  onChange = listener;
}

/** @param {Partial<Health>} news */
export function reportHealth(news) {
  Object.assign(storageHealth, news);
  onChange();
}
