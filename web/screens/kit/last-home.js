/**
 * Home as it was last known, for a visit whose engine has not started.
 *
 * @import { Daily, Home } from "../../engine/boundary.js"
 */

import { build } from "../../base/build.js";
import { today, yesterday } from "../../base/clock.js";
import { readLocal, writeLocal } from "../../base/local.js";
import { site } from "../../engine/site.js";
import { say } from "../../language/say.js";
import { dealLink } from "../../storage/choices.js";
import { snapshotAt } from "../../storage/recent-boards.js";

const NO_STREAK = { days: 0, longest: 0, ended: 0, is_kept: false };

/** @param {Home} home */
export const rememberHome = (home) => writeLocal("home", { ...home, version: build.version });

/**
 * The player may have played since, and left without seeing Home.
 *
 * @param {Daily | undefined} daily
 * @param {string} link
 * @returns {Daily}
 */
function withLastBoard(daily, link) {
  const { result = null, remark = null } = daily ?? {};
  const { record, view } = snapshotAt(link) ?? {};
  const isDone = record?.status === "finished";
  // After an update the board's view is gone, and its record can say only this much.
  const bare = isDone && { id: record.id, link, text: say("Done"), short: "", stars: null };
  const latest = view ? view.result_label : bare && { ...bare, done: true, is_over: true };
  const isNewer = latest && (!result?.done || latest.id === result.id);
  return { result: isNewer ? latest : result, remark };
}

/** @param {Home | null} stored */
function streakIn(stored) {
  if (stored?.today === today()) return stored.streak;
  return stored?.today === yesterday() ? stored.streak_tomorrow : NO_STREAK;
}

/** @returns {Omit<Home, "streak_tomorrow" | "learn"> & Partial<Home>} its streak knows nothing of later games */
export function lastHome() {
  const found = readLocal("home");
  /** @type {Home | null} */
  const stored = found?.version === build.version ? found : null;
  const last = stored?.today === today() ? stored : null;
  const dailies = Object.fromEntries(
    site.games
      .filter(({ on_home }) => on_home)
      .map((game) => [game.id, withLastBoard(last?.dailies[game.id], dealLink(game, today()))]),
  );
  const blank = {
    yesterday: null,
    friends: null,
    sets: [],
    unfinished: [],
    shares: [],
    trouble: null,
    lacking: [],
  };
  return {
    ...blank,
    ...last,
    today: today(),
    dailies,
    learn: stored?.learn,
    streak: streakIn(stored),
  };
}
