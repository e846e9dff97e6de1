/**
 * @import { Control } from "../../engine/boundary.js"
 * @import { Session } from "./session.js"
 */
import { moveFocus } from "../../boards/kit/focus.js";
import { settings } from "../../storage/settings.js";
import { letterOf } from "../../ui/letters.js";
import { NEW_GAME, openMenu, press, pressControl } from "./commands.js";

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
 * @param {Session} session
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was used
 */
export function onPlayKey(session, event) {
  const [shortcut, { mode }] = [shortcutFor(event), session.state];
  if (shortcut === "menu") openMenu(session);
  else if (shortcut === "new-game") press(session, NEW_GAME);
  else if (shortcut && mode.is === "trying") {
    if (shortcut === "undo" || shortcut === "restart") session.takeBack(shortcut);
  } else if (shortcut) pressControl(session, shortcut);
  else if (event.altKey || event.ctrlKey || event.metaKey) return false;
  else if (event.key === "Escape") session.dismiss();
  else if (mode.is === "stepping" && event.key in WALKTHROUGH_KEYS)
    session.advance(WALKTHROUGH_KEYS[event.key]);
  else return moveFocus(event.key);
  return true;
}
