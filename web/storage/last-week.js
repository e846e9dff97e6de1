/** The link that takes the last week's games to the player's other device. It holds a small backup. */

import { today } from "../base/clock.js";
import { dayAfter } from "../base/dates.js";
import { call } from "../engine/client.js";
import { linkOfGames } from "./backup-text.js";
import { load } from "./records.js";
import { whenReplayed } from "./replaying.js";
import { settings } from "./settings.js";

const DAYS = 7;

/** @param {AbortSignal} [signal] */
export async function linkOfLastWeek(signal) {
  await whenReplayed();
  // Any journal goes, even of a friend's replay, since to have seen that may be help.
  const since = dayAfter(today(), -DAYS);
  const records = (await load()).records.filter(({ moves, played }) => moves && played >= since);
  const { nickname, guided } = settings;
  return linkOfGames(await call("last_week", { records }, { signal }), { nickname, guided });
}
