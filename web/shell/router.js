/** The address after "#" decides the screen, so Back and shared links need nothing more. */
import { readLocal, writeLocal } from "../storage/local.js";

let onArrive = () => {};

/**
 * @param {string} link
 * @param {import("../play/opening.js").Wish} [state]
 */
export function go(link, state = null) {
  history.pushState(state, "", link);
  onArrive();
}

/** @param {string} link takes the place of this screen in the history */
export function goInstead(link) {
  history.replaceState(null, "", link);
  onArrive();
}

/** A bare address, as from the home screen's icon, goes back to a game left unfinished. */
function resumeLastBoard() {
  const record = readLocal("board")?.record;
  const left = readLocal("place");
  const isGoing = record?.moves && !record.ended && record.status !== "resigned";
  if (location.hash || !isGoing || left !== (record.shared || record.deal)) return;
  history.replaceState(null, "", "#/");
  history.pushState(null, "", left);
}

export function rememberPlace() {
  writeLocal("place", location.hash);
}

/** @param {() => void} arrive called now, and whenever the address changes */
export function startRouter(arrive) {
  onArrive = arrive;
  resumeLastBoard();
  addEventListener("popstate", arrive);
  arrive();
}
