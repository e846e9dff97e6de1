/**
 * What the screens that list results share.
 *
 * @import { Group, Lacking, Month, Result, Unreadable } from "../../engine/boundary.js"
 * @import { Visit } from "../../base/router.js"
 * @import { Game } from "../../engine/site.js"
 * @import { Range } from "../../storage/database.js"
 * @typedef {{rows: Record<string, Result[]>, unreadable: Unreadable}} Stored
 */

import { today, yesterday } from "../../base/clock.js";
import { dayAfter, mondayOf } from "../../base/dates.js";
import { hasChallenge, linkTo, splitLink } from "../../base/links.js";
import { go } from "../../base/router.js";
import { call, Fault } from "../../engine/client.js";
import { presetsOf, site } from "../../engine/site.js";
import { people, setsOnHome } from "../../storage/group.js";
import { loadWithHousemates } from "../../storage/housemates.js";
import { mend } from "../../storage/mending.js";
import { receiveWaiting } from "../../storage/receiving.js";
import { byGame, loadRows, recordOf, save } from "../../storage/records.js";
import { whenReplayed } from "../../storage/replaying.js";
import { notifyOnce } from "../../ui/notices.js";
import { asked } from "./page.js";

const LATEST_ARRIVALS = 10;

/** @type {Map<string, Promise<unknown>>} one try a visit for each, as a search may run out of time */
const completions = new Map();

/**
 * @param {string} game
 * @param {string} start of their numbers, dates or cards
 * @param {string} [end] the start of the last, if it is another
 * @returns {Range}
 */
export const dealsBeginning = (game, start, end = start) => ({
  index: "deal",
  first: linkTo(game, start),
  last: linkTo(game, `${end}\uffff`),
});

/**
 * @param {Game} game
 * @returns {Range[]} those that its course may have a step in
 */
export const dealsOfCourse = (game) =>
  [game, ...presetsOf(game)].map(({ id }) => dealsBeginning(id, ""));

/** @type {(one: Result, other: Result) => number} */
const laterDayFirst = ([, one], [, other]) =>
  splitLink(other).source > splitLink(one).source ? 1 : -1;

/**
 * A group's results soon outnumber the player's own, and lists need only the last few that came.
 * Two of each arrival are enough to show that it was a pasted chat.
 *
 * @param {Result[]} rows
 */
function withLatestArrivals(rows) {
  /** @type {[Result[], Map<string, Result[]>]} */
  const [own, arrivals] = [[], new Map()];
  for (const row of rows) {
    const [, , shared, began] = row;
    if (shared && hasChallenge(shared))
      arrivals.set(began, [row, ...(arrivals.get(began) ?? [])].sort(laterDayFirst).slice(0, 2));
    else own.push(row);
  }
  const latest = [...arrivals].sort(([one], [other]) => Date.parse(other) - Date.parse(one));
  return own.concat(latest.slice(0, LATEST_ARRIVALS).flatMap(([, some]) => some));
}

/**
 * Lists trust what is stored, for speed. If that breaks one, the records are checked and mended.
 *
 * @template Value
 * @param {() => Promise<Value>} work it loads records, and asks the engine about them
 */
export async function withStored(work) {
  // Reading years of games waits for the engine, so that it never slows the start.
  await whenReplayed();
  await receiveWaiting();
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    await mend();
    return work();
  }
}

/**
 * @template Value
 * @param {(stored: Stored) => Promise<Value>} ask
 * @param {Range[]} [ranges] every result, if there are none
 */
export const withResults = (ask, ranges = []) =>
  withStored(async () => {
    const { rows, unreadable } = await loadRows(ranges);
    return ask({ rows: byGame(withLatestArrivals(rows)), unreadable });
  });

/** @returns {Promise<Group>} what Home needs beside the results */
export async function groupForHome() {
  const [first, last] = [
    [mondayOf(today()), yesterday()].sort()[0],
    dayAfter(mondayOf(today()), 6),
  ];
  const games = site.games.filter(({ on_home }) => on_home);
  return {
    people: people(),
    sets: setsOnHome(),
    records: await loadWithHousemates(games.map(({ id }) => dealsBeginning(id, first, last))),
  };
}

/**
 * An overview of stored results.
 *
 * @template {Pick<Month, "trouble" | "lacking">} Value
 * @param {(stored: Stored, signal: AbortSignal) => Promise<Value>} ask
 * @param {Range[]} ranges
 */
export const askedOfResults = (ask, ...ranges) =>
  askedAndCompleted(async (signal) => {
    const found = await withResults((stored) => ask(stored, signal), ranges);
    if (found.trouble) notifyOnce("records", { text: found.trouble, urgent: true });
    return found;
  });

/**
 * As `asked`. Results that lack a search's findings are completed meanwhile.
 *
 * @template {Pick<Month, "lacking">} Value
 * @param {(signal: AbortSignal) => Promise<Value>} ask
 * @param {boolean} [showsRefusal]
 */
export function askedAndCompleted(ask, showsRefusal) {
  const awaited = new Set();
  const overview = asked(async (signal) => {
    const found = await ask(signal);
    const due = found.lacking.filter(({ id }) => !awaited.has(id));
    if (due.length) {
      completeAll(due).then(() => {
        for (const { id } of due) awaited.add(id);
        if (!signal.aborted) overview.refresh();
      });
    }
    return found;
  }, showsRefusal);
  return overview;
}

/** @param {Lacking[]} lacking */
async function completeAll(lacking) {
  for (const { id, deal, data_file: dataFile } of lacking) {
    const record = await recordOf({ id, deal });
    if (!record) continue;
    const job = `${id} ${record.moves}`;
    if (!completions.has(job)) {
      // Nobody has asked for this. If the game is opened, the same search reports any fault.
      completions.set(
        job,
        call("complete", { record }, { dataFile }).then(save, () => {}),
      );
    }
    await completions.get(job);
  }
}

/**
 * A link's click handler, which can open the very attempt behind a result. A deal may have several.
 *
 * @param {string} link
 * @param {Visit} visit
 * @returns {(event: MouseEvent) => void}
 */
export const opening = (link, visit) => (event) => {
  if (event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(link, visit);
};
