/**
 * @import { Control } from "../../engine/boundary.js"
 * @import { Session } from "./session.js"
 */
import { moveFocus } from "../../boards/kit/focus.js";
import { settings } from "../../storage/settings.js";
import { letterOf } from "../../ui/letters.js";
import { NEW_GAME, openMenu, press, pressControl } from "./commands.js";
import { takeBack } from "./scratch.js";

/** @type {Record<string, Control["id"] | "new-game" | "menu">} */
const LETTERS = {
  U: "undo",
  Y: "redo",
  R: "restart",
  H: "hint",
  S: "share",
  N: "new-game",
  M: "menu",
};
/** @type {Record<string, number>} */
const WALKTHROUGH_KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** @param {KeyboardEvent} event */
function shortcutFor(event) {
  const letter = letterOf(event);
  if (event.altKey) return undefined;
  if (!event.ctrlKey && !event.metaKey) return settings.shortcuts ? LETTERS[letter] : undefined;
  if (letter === "Z") return event.shiftKey ? "redo" : "undo";
  return letter === "Y" ? "redo" : undefined;
}

/**
 * The game behind a scratch board is left alone.
 *
 * @param {Session} session
 * @param {Control["id"]} id
 */
function onScratchKey(session, id) {
  if (id === "undo" || id === "restart") takeBack(session, id);
}

/**
 * @param {Session} session
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was used
 */
export function onPlayKey(session, event) {
  const shortcut = shortcutFor(event);
  if (shortcut === "menu") openMenu(session);
  else if (shortcut === "new-game") press(session, NEW_GAME);
  else if (shortcut && session.stepView?.tried) onScratchKey(session, shortcut);
  else if (shortcut) pressControl(session, shortcut);
  else if (event.altKey || event.ctrlKey || event.metaKey) return false;
  else if (event.key === "Escape") session.dismiss();
  else if (session.stepView && !session.stepView.tried && event.key in WALKTHROUGH_KEYS)
    session.player.advance(WALKTHROUGH_KEYS[event.key]);
  else return moveFocus(event.key);
  return true;
}
