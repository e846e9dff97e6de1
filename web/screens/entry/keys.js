/**
 * A keyboard on the entry screen: cards are typed straight into the slots.
 *
 * @import { Entry, Slot } from "../../engine/boundary.js"
 * @import { EntrySession } from "./session.js"
 */
import { RANKS, SUITS } from "../../boards/kit/card-names.js";
import { DIRECTIONS } from "../../boards/kit/focus.js";
import { settings } from "../../storage/settings.js";
import { letterOf } from "../../ui/letters.js";

/** @type {Record<string, string>} The 0 of "10" takes the place of the ace that its 1 picked. */
const DIGITS = { 1: "A", 0: "T" };

/**
 * @param {Entry} shown
 * @param {[number, number]} direction
 * @returns {Slot}
 */
function neighbour({ at, piles, in_columns }, [right, down]) {
  if (!at) return [0, 0];
  const [across, along] = in_columns ? [right, down] : [down, right];
  const pile = (at[0] + across + piles.length) % piles.length;
  return [pile, Math.max(0, Math.min(at[1] + along, piles[pile].length - 1))];
}

/**
 * @param {EntrySession} session
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was used
 */
export function onEntryKey(session, event) {
  const { shown } = session;
  const [{ key }, letter] = [event, DIGITS[letterOf(event)] ?? letterOf(event)];
  if (!shown || event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    if (letter !== "Z" || event.shiftKey) return false;
    session.undo();
    return true;
  }
  // With shortcuts off, letters act only where they are typed at.
  const spells = settings.shortcuts || document.activeElement?.matches(".slot, .key");
  if (key === "Escape") return session.dropPicked();
  if (key in DIRECTIONS) session.choose((now) => neighbour(now, DIRECTIONS[key]));
  else if (key === "Backspace" || key === "Delete") session.erase();
  else if (key === "Insert" && !event.shiftKey) session.insert();
  else if (spells && RANKS.includes(letter)) session.pickRank(letter);
  else if (spells && SUITS.includes(letter)) session.pickSuit(letter);
  else return false;
  return true;
}
