/**
 * The address after "#" decides the screen, so Back and shared links need nothing more. A dialog or
 * a review covers its screen, and has an entry of its own over the screen's, for Back to close.
 *
 * @typedef {object} Visit what the history says of it
 * @property {string} [attempt] the id of the one on show
 * @property {boolean} [agreed] to see someone's moves
 * @property {unknown} [topic] a question to ask once the game is open
 * @property {string} [parent] the screen that it was opened under
 * @property {"over" | "under"} [cover]
 */
import { writeLocal } from "./local.js";

let onArrive = () => {};
/** The address whose cover's entry is the current one, if any. The cover may have been closed. */
let covered = /** @type {string | null} */ (null);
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
  covered = visit().cover === "over" ? location.href : null;
}

function arrive() {
  notePlace();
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

/** Its entry stays when a cover is closed by hand, since going back would race with the next tap. */
export function noteCover() {
  if (covered) return;
  amendVisit({ cover: "under" });
  history.pushState({ ...visit(), cover: "over" }, "");
  notePlace();
}

/**
 * @param {() => void} show called now, and whenever the address changes
 * @param {() => boolean} uncover closes what covers the screen, and says whether anything did
 */
export function startRouter(show, uncover) {
  onArrive = show;
  addEventListener("popstate", () => {
    if (covered !== location.href || visit().cover !== "under") return arrive();
    amendVisit({ ...lastVisit, cover: "under" });
    if (!uncover()) history.back();
  });
  arrive();
}
