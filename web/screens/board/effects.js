/**
 * How the board answers the player, in motion and sound. Nothing waits for any of it.
 *
 * @import { EngineCommand } from "../../engine/boundary.js"
 * @import { PageView } from "../../play/placeholder/view.js"
 */

import { afterFrame } from "../../base/redraw.js";
import { drawerFor } from "../../boards/index.js";
import { celebrate } from "../../boards/kit/celebration.js";
import { deal, shake } from "../../boards/kit/motion.js";
import { gameNamed } from "../../engine/site.js";
import { cue } from "../../ui/cues.js";

/** @param {PageView} view the first that has cards */
export function showOpening({ controls }) {
  const isUnderWay = controls.some(({ id, enabled }) => enabled && id !== "hint" && id !== "share");
  if (isUnderWay) return;
  deal();
  cue("deal");
}

/**
 * @param {EngineCommand} command
 * @param {PageView} before
 * @param {PageView} after
 */
export async function showChange(command, before, after) {
  if (!before.board || !after.board) return;
  await afterFrame();
  const isMove = command.do === "move" || command.do === "moves";
  const answer = isMove
    ? drawerFor(gameNamed(after.game).board).moveEffect(before.board, after.board)
    : "back";
  if (after.milestone <= before.milestone) cue(answer);
}

export function showMilestone() {
  celebrate();
  cue("result");
}

/** @param {string[]} keys */
export function showRefusal(keys) {
  shake(keys);
  cue("refusal");
}
