/**
 * What is said under a board that the engine has yet to judge.
 *
 * @import { Text } from "../../language/say.js"
 * @import { Session } from "./session.js"
 */

import { drawerFor } from "../../boards/index.js";
import { phrase, say, sentences } from "../../language/say.js";

export const PLAY_WAITS = phrase("You can play as soon as the game has loaded.");

/**
 * @param {Session} session
 * @returns {Text | null}
 */
export function waitingWords({ sitting, state: { wait, mode }, board, game, resultCard }) {
  if (wait?.on === "engine") {
    return wait.command.do === "ask"
      ? say("Your answer comes as soon as the game has loaded.")
      : say("That happens as soon as the game has loaded.");
  }
  if (!board || mode.is !== "playing" || resultCard) return null;
  if (sitting.hasUnjudgedMoves && board.legal?.length === 0) {
    const isWon = drawerFor(game.board).isCleared?.(board);
    const isStuck = Object.keys(board.places).length > 0;
    return sentences(
      isWon && say("You have won."),
      isStuck && say("No moves left."),
      say("Your result comes once the game has loaded."),
    );
  }
  if (sitting.standing === "waiting") return PLAY_WAITS;
  if (!sitting.hasUnjudgedMoves) return null;
  return sitting.standing === "unsaved"
    ? say("Keep this tab open. Your moves will be scored once the game has loaded.")
    : say("Your moves are kept, and will be scored once the game has loaded.");
}
