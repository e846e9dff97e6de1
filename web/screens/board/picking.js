/**
 * What a tap on the board means: a selection, a move, a lock, a question, or a slip.
 *
 * @import { Board } from "../../engine/boundary.js"
 * @import { Session } from "./session.js"
 * @import { Text } from "../../language/say.js"
 */

import { redraw } from "../../base/redraw.js";
import { drawerFor } from "../../boards/index.js";
import { isLegal } from "../../boards/kit/places.js";
import { gameNamed } from "../../engine/site.js";
import { say } from "../../language/say.js";
import { cue } from "../../ui/cues.js";
import { announce } from "../../ui/notices.js";
import { showRefusal } from "./effects.js";

/**
 * @param {Session} session whose turn it must be
 * @param {string[]} keys a tap on a card or cell, or both ends of a drag
 * @returns {number[] | void} the places of a move to make
 */
export function takeTap(session, keys) {
  const { board, stepView, attempt } = session;
  if (!board || (stepView && !stepView.tried) || attempt.placeholder?.isVeiled) return;
  session.makeRemark(null);
  if (board.locks?.[keys[0]]) return toggleLock(session, keys[0]);
  const question = board.asks?.[keys[0]];
  const isOnShow = session.advice && JSON.stringify(question?.topic) === session.advisedOn;
  if (question) return isOnShow ? session.dismiss() : session.ask(question);

  session.preview.hide();
  const picked = keys.length > 1 ? keys : pickedWith(board, session.picked, keys[0]);
  const places = picked.map((key) => board.places[key] ?? -1);
  if (places.includes(-1)) return study(session, board, keys[keys.length - 1]);
  session.picked = picked[0] === picked[1] ? [] : picked;
  if (session.picked.length < board.picks) return showPick();
  const refusal = lockRefusal(session, board, picked);
  if (refusal) return refuse(session, refusal, []);
  if (!attempt.placeholder || isLegal(board, places)) return places;
  refuse(session, gameNamed(attempt.view?.game).rule, picked.slice(1));
}

/**
 * @param {Board} board
 * @param {string[]} picked
 * @param {string} key
 */
function pickedWith({ places, completes }, picked, key) {
  const partner = completes?.[key];
  const isFirst = !picked.some((one) => one in places && one !== key);
  return partner && isFirst ? [key, partner] : [...picked, key];
}

function showPick() {
  redraw();
  cue("pick");
}

/**
 * @param {Session} session
 * @param {string} key
 */
function toggleLock(session, key) {
  announce(session.locks.toggle(key) ? say("Locked.") : say("Unlocked."));
  redraw();
}

/**
 * A lock is against slips, which a hinted move is not.
 *
 * @param {Session} session
 * @param {Board} board
 * @param {string[]} keys
 */
export function lockRefusal({ note, locks }, board, keys) {
  if (keys.every((key) => note?.marks[key] === "hint")) return undefined;
  return locks.refusalOf(keys.map((key) => board.places[key]));
}

/**
 * @param {Session} session
 * @param {Text | null} reason
 * @param {string[]} stillPicked after a pair that is no move, the second usually starts another
 */
export function refuse(session, reason, stillPicked) {
  const { picked } = session;
  session.picked = stillPicked;
  session.makeRemark(reason);
  redraw();
  showRefusal(picked);
}

/**
 * A card that makes no move is picked only to be looked at, and gives way to the next.
 *
 * @param {Session} session
 * @param {Board} board
 * @param {string} key
 */
function study(session, board, key) {
  const said = drawerFor(gameNamed(session.attempt.view?.game).board).study?.(board, key);
  if (!said) return;
  session.picked = session.picked[0] === key ? [] : [key];
  if (session.picked.length && !(key in board.places)) announce(said);
  showPick();
}
