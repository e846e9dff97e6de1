/**
 * What a tap on the board means: a selection, a move, a lock, a question, or a slip.
 *
 * @import { Ask, Board } from "../../engine/boundary.js"
 * @import { Session } from "./session.js"
 * @import { Text } from "../../language/say.js"
 *
 * @typedef {{is: "nothing"}
 *   | {is: "lock", key: string}
 *   | {is: "question", question: Ask}
 *   | {is: "pick", picked: string[], said?: string}
 *   | {is: "move", picked: string[], places: number[]}
 *   | {is: "slip", picked: string[], reason: Text | null, stillPicked: string[]}} Tap
 */

import { drawerFor } from "../../boards/index.js";
import { isLegal } from "../../boards/kit/places.js";
import { PLAY_WAITS } from "./waiting-words.js";

/** @type {Tap} */
const NOTHING = { is: "nothing" };

/**
 * @param {Session} session
 * @param {string[]} keys a tap on a card or cell, or both ends of a drag
 * @returns {Tap}
 */
export function readTap(session, keys) {
  const { board, state, sitting } = session;
  const [key] = keys;
  if (!board) return NOTHING;
  if (state.mode.is === "stepping") return study(session, board, key);
  if (sitting.standing === "waiting")
    return { is: "slip", picked: keys, reason: PLAY_WAITS, stillPicked: [] };
  if (board.locks?.[key]) return { is: "lock", key };
  const isAlone = keys.length === 1 && !state.picked.some((one) => one in board.places);
  const question = board.asks?.[key] ?? (isAlone ? session.note?.asks?.[key] : undefined);
  if (question) return { is: "question", question };

  const picked = keys.length > 1 ? keys : pickedWith(board, state.picked, key);
  const places = picked.map((one) => board.places[one] ?? -1);
  if (places.includes(-1)) return study(session, board, keys[keys.length - 1]);
  if (picked[0] === picked[1]) return { is: "pick", picked: [] };
  if (picked.length < board.picks) return { is: "pick", picked };
  const reason = lockRefusal(session, board, picked);
  if (reason) return { is: "slip", picked, reason, stillPicked: [] };
  if (sitting.standing === "judged" || isLegal(board, places))
    return { is: "move", picked, places };
  // After a pair that is no move, the second card usually starts another.
  return { is: "slip", picked, reason: session.game.rule, stillPicked: picked.slice(1) };
}

/**
 * @param {Board} board
 * @param {readonly string[]} picked
 * @param {string} key
 */
function pickedWith({ places, completes }, picked, key) {
  const partner = completes?.[key];
  const isFirst = !picked.some((one) => one in places && one !== key);
  return partner && isFirst ? [key, partner] : [...picked, key];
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
 * A card that makes no move is picked only to be looked at, and gives way to the next.
 *
 * @param {Session} session
 * @param {Board} board
 * @param {string} key
 * @returns {Tap}
 */
function study({ game, state }, board, key) {
  const said = drawerFor(game.board).study?.(board, key);
  if (!said) return NOTHING;
  if (state.picked[0] === key) return { is: "pick", picked: [] };
  return { is: "pick", picked: [key], said: key in board.places ? undefined : said };
}
