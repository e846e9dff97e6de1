/** A game that is on show when a day begins, or is come back to then, offers today's deals once. */

import { today } from "../base/clock.js";
import { HOME } from "../base/constants.js";
import { splitLink } from "../base/links.js";
import { readLocal, writeLocal } from "../base/local.js";
import { go } from "../base/router.js";
import { phrase } from "../language/say.js";
import { notify } from "./notices.js";

/** Read before this visit has noted its own. */
const [lastDay, lastPlace] = [readLocal("day"), readLocal("place")];

export const isLeftFromAnotherDay = () =>
  lastPlace === location.hash && lastDay !== null && lastDay !== today();

/** A hidden tab may be ended before anyone has seen its offer. */
export function noteDaySeen() {
  if (!document.hidden) writeLocal("day", today());
}

/** @param {() => boolean} keepsStreak whether to finish the game on show would, just now */
export function offerToday(keepsStreak) {
  if (splitLink(location.hash).source === today()) return;
  const action = { label: phrase("Today's deals"), run: () => go(HOME) };
  const text = () =>
    keepsStreak()
      ? phrase(
          "It is a new day. Finish this game at any time, and it still counts for your streak.",
        )
      : phrase("It is a new day.");
  notify("day", { text, action });
}
