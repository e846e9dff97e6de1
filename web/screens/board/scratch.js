/**
 * Play on a scratch board. The engine is sent every move so far, and stores none of them.
 *
 * @import { Session } from "./session.js"
 */

import { redraw } from "../../base/redraw.js";
import { Refusal } from "../../engine/client.js";
import { cue } from "../../ui/cues.js";
import { refuse } from "./picking.js";

/**
 * @param {Session} session whose turn it must be
 * @param {number[][]} tried
 */
export async function tryMoves(session, tried) {
  const topic = session.stepView?.topic ?? "";
  try {
    const reply = await session.attempt.act({ do: "ask", topic, step: null, tried });
    Object.assign(session, { picked: [], remark: null });
    session.player.arrive(reply?.step_view ?? null);
    redraw();
    cue("move");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refuse(session, error.message, session.picked.slice(1));
  }
}

/**
 * @param {Session} session
 * @param {"undo" | "restart"} how
 */
export function takeBack(session, how) {
  session.attempt.inTurn(() => {
    const tried = session.stepView?.tried;
    return tried?.length && tryMoves(session, how === "undo" ? tried.slice(0, -1) : []);
  });
}
