/**
 * The address after "#" decides the screen, so Back and shared links need nothing more. A dialog or
 * a review covers its screen, and each cover has an entry of its own over the screen's, for Back to
 * close. They are made as the covers open, since a browser skips an entry that is made after Back.
 *
 * @typedef {object} Visit what the history says of it
 * @property {string} [attempt] the id of the one on show
 * @property {boolean} [agreed] to see someone's moves
 * @property {unknown} [topic] a question to ask once the game is open
 * @property {string} [parent] the screen that it was opened under
 * @property {number} [covers] how many lay over the screen
 * @property {number} [player] who made it
 */
import { HOME } from "./constants.js";
import { writeLocal } from "./local.js";
import { player } from "./roster.js";

let onArrive = () => {};
/** The address whose cover's entry is the current one, if any. The cover may have been closed. */
let covered = /** @type {string | null} */ (null);
/** @type {Visit} */
let lastVisit = {};

/** @returns {Visit} */
export const visit = () => history.state ?? {};

/**
 * @param {Visit} changes
 * @param {string} [link]
 */
export function amendVisit(changes, link) {
  history.replaceState({ ...visit(), ...changes }, "", link);
  notePlace();
}

function notePlace() {
  writeLocal("place", location.hash);
  lastVisit = visit();
  covered = visit().covers ? location.href : null;
}

function arrive() {
  // Back must not open what the player before had on screen.
  if ((visit().player ?? player) !== player) history.replaceState(null, "", HOME);
  amendVisit({ player });
  onArrive();
}

/**
 * @param {string} link
 * @param {Visit} [state]
 */
export function go(link, state) {
  if (covered) return goInstead(link, state);
  history.pushState(state, "", link);
  arrive();
}

/**
 * @param {string} link takes the place of this screen in the history
 * @param {Visit} [state]
 */
export function goInstead(link, state) {
  history.replaceState(state, "", link);
  arrive();
}

/**
 * Its entry stays when a cover is closed by hand, since going back would race with the next tap.
 *
 * @param {number} count
 */
export function noteCovers(count) {
  for (let covers = lastVisit.covers ?? 0; covers < count; covers++) {
    amendVisit({ covers });
    history.pushState({ ...visit(), covers: covers + 1 }, "");
    notePlace();
  }
}

/**
 * @param {() => void} show called now, and whenever the address changes
 * @param {(kept: number) => boolean} uncover closes all but so many covers, and says whether it did
 */
export function startRouter(show, uncover) {
  onArrive = show;
  addEventListener("popstate", () => {
    const { covers = Infinity } = visit();
    if (covered !== location.href || covers >= (lastVisit.covers ?? 0)) return arrive();
    amendVisit({ ...lastVisit, covers });
    if (!uncover(covers)) history.back();
  });
  arrive();
}
