/**
 * The results of the device's other players. They are read afresh for each table and never stored,
 * so no game can be judged by them, and an erased player leaves nothing behind.
 *
 * @import { GameRecord } from "../engine/boundary.js"
 * @import { Range } from "./database.js"
 */

import { call } from "../engine/client.js";
import { readValues } from "./database.js";
import { allDrafts } from "./drafts.js";
import { isRecord, merge } from "./merge.js";
import { pendingWrites } from "./pending-writes.js";
import { housemates, nameOf } from "./players.js";
import { isIn, loadAll, only } from "./records.js";
import { withDraftsReplayed } from "./replaying.js";

/**
 * They may have handed the device over before the engine had started.
 *
 * @param {number} id
 * @param {Range[] | null} ranges
 */
async function recordsOf(id, ranges) {
  const drafts = (await allDrafts(id)).map(([, draft]) => draft);
  // A draft is judged by the records of its cards, which may be of any game.
  const needed = ranges && !drafts.length ? ranges : [null];
  const read = needed.map((range) => readValues(range, id).catch(() => []));
  const stored = new Map((await Promise.all(read)).flatMap((values) => [...values]));
  merge(stored, pendingWrites(id).filter(isRecord));
  const { records } = await withDraftsReplayed(drafts, [...stored.values()].filter(isRecord));
  return records.filter((record) => ranges?.some((range) => isIn(range, record)) ?? true);
}

/**
 * @param {Range[] | null} ranges null for all their games
 * @param {(record: GameRecord) => boolean} [isWanted]
 * @returns {Promise<GameRecord[]>} as if they had been sent
 */
export async function housematesResults(ranges, isWanted = () => true) {
  const found = housemates().map(async (id) => {
    const records = (await recordsOf(id, ranges)).filter((one) => one.moves && isWanted(one));
    return records.length ? call("as_sent", { records, nickname: nameOf(id) }) : [];
  });
  return (await Promise.all(found)).flat();
}

/**
 * All that a table needs.
 *
 * @param {Range[]} ranges
 */
export const loadWithHousemates = async (ranges) =>
  (await Promise.all([loadAll(ranges), housematesResults(ranges)])).flat();

/** @param {string[]} deals */
export const loadDeals = (deals) => loadWithHousemates(deals.map((deal) => only("deal", deal)));
