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

/**
 * @param {Home | null} stored
 * @param {Daily[]} dailies
 */
function streakSince(stored, dailies) {
  const { days = 0, longest = 0, is_kept = false } = stored?.streak ?? {};
  const isToday = stored?.today === today();
  if (isToday && is_kept) return { days, longest, is_kept };
  const before = isToday || (is_kept && stored?.today === yesterday()) ? days : 0;
  const isKept = dailies.some(({ result }) => result?.done);
  return { days: before + Number(isKept), longest, is_kept: isKept };
}

/** @returns {Home} */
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
    challenges: [],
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
    streak: streakSince(stored, Object.values(dailies)),
  };
}
