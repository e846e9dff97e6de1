/**
 * What the screens that list results share.
 *
 * @import { Lacking, Month, Result, Unreadable } from "../../engine/boundary.js"
 * @import { Visit } from "../../base/router.js"
 * @import { Range } from "../../storage/database.js"
 * @typedef {{rows: Record<string, Result[]>, unreadable: Unreadable}} Stored
 */

import { gameIn, linkTo } from "../../base/links.js";
import { go } from "../../base/router.js";
import { call, Fault } from "../../engine/client.js";
import { mend } from "../../storage/mending.js";
import { loadRows, recordOf, save } from "../../storage/records.js";
import { whenReplayed } from "../../storage/replaying.js";
import { notifyOnce } from "../../ui/notices.js";
import { asked } from "./page.js";

/** @type {Map<string, Promise<unknown>>} one try a visit for each, as a search may run out of time */
const completions = new Map();

/** @param {Result[]} rows */
function byGame(rows) {
  /** @type {Record<string, Result[]>} */
  const games = Object.create(null);
  for (const row of rows) {
    const [, deal] = row;
    const game = gameIn(deal);
    games[game] ??= [];
    games[game].push(row);
  }
  return games;
}

/**
 * @param {string} game
 * @param {string} start of their numbers, dates or cards
 * @returns {Range}
 */
export const dealsBeginning = (game, start) => ({
  index: "deal",
  first: linkTo(game, start),
  last: linkTo(game, `${start}\uffff`),
});

/** @param {Range[]} ranges every result, if there are none */
async function storedResults(ranges) {
  // Reading years of games waits for the engine, so that it never slows the start.
  await whenReplayed();
  const { rows, unreadable } = await loadRows(ranges);
  return { rows: byGame(rows), unreadable };
}

/**
 * Lists trust what is stored, for speed. If that breaks one, the records are checked and mended.
 *
 * @template Value
 * @param {(stored: Stored) => Promise<Value>} ask
 * @param {Range[]} [ranges]
 */
export async function withResults(ask, ranges = []) {
  try {
    return await ask(await storedResults(ranges));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    await mend();
    return ask(await storedResults(ranges));
  }
}

/**
 * An overview of stored results. Those that lack a search's findings are completed meanwhile.
 *
 * @template {Pick<Month, "trouble" | "lacking">} Value
 * @param {(stored: Stored, signal: AbortSignal) => Promise<Value>} ask
 * @param {Range[]} ranges
 */
export function askedOfResults(ask, ...ranges) {
  const awaited = new Set();
  const overview = asked(async (signal) => {
    const found = await withResults((stored) => ask(stored, signal), ranges);
    if (found.trouble) notifyOnce("records", { text: found.trouble, urgent: true });
    const due = found.lacking.filter(({ id }) => !awaited.has(id));
    if (due.length) {
      completeAll(due).then(() => {
        for (const { id } of due) awaited.add(id);
        if (!signal.aborted) overview.refresh();
      });
    }
    return found;
  });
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
