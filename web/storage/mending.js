/**
 * Repairing stored records. Release bf53089 let a backup bring in figures that make no sense.
 *
 * @import { GameRecord } from "../engine/boundary.js"
 */

import { FORMAT } from "../base/constants.js";
import { readLocal, writeLocal } from "../base/local.js";
import { whenIdle } from "../engine/client.js";
import { RECORDS, RESULTS_INDEX, readValues, withDatabase } from "./database.js";
import { saveAll } from "./records.js";
import { tellThisTab } from "./tabs.js";
import { checkValues } from "./validation.js";

/**
 * @param {unknown} one
 * @param {unknown} other
 */
const areAlike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Have the engine check every record. One that it refuses stays as it is.
 *
 * @returns {Promise<number>} how many were checked
 */
export async function mend() {
  const range = /** @type {const} */ ({ index: "v", first: FORMAT, last: FORMAT });
  const stored = await readValues(range).catch(() => new Map());
  const { records } = await checkValues([...stored.values()], () => {});
  const repaired = records.filter((record) => !areAlike(record, stored.get(record.id)));
  if (repaired.length) await replace(repaired, stored).catch(() => {});
  return stored.size;
}

/**
 * A merge would keep both copies, since a repaired one may have fewer figures.
 *
 * @param {GameRecord[]} repaired
 * @param {Map<string, unknown>} checked what each was made from. Another tab may have played on since
 */
async function replace(repaired, checked) {
  await withDatabase(async (database) => {
    const transaction = database.transaction([RECORDS, RESULTS_INDEX], "readwrite");
    const store = transaction.objectStore(RECORDS);
    const writes = repaired.map(async (record) => {
      if (areAlike(await store.get(record.id), checked.get(record.id))) await store.put(record);
    });
    await Promise.all([
      ...writes,
      transaction.objectStore(RESULTS_INDEX).clear(),
      transaction.done,
    ]);
  });
  await saveAll(repaired);
  tellThisTab(null);
}

/** A wrong figure need not break a screen, so each device is checked once unasked. */
export async function mendOnce() {
  if (readLocal("mended")) return;
  await whenIdle();
  if (await mend()) writeLocal("mended", true);
}
