/**
 * @import { GameRecord } from "../engine/boundary.js"
 * @typedef {{text: string, urgent: boolean}} Outcome
 */

import { now, today } from "../base/clock.js";
import { isFramed } from "../base/frame.js";
import { phrase, say, sentences } from "../language/say.js";
import { download } from "../ui/download.js";
import { BadBackup, backupText, isNewer, readBackup } from "./backup-file.js";
import { mend } from "./mending.js";
import { isRecord, originalId } from "./merge.js";
import { load, saveAll, upgrade } from "./records.js";
import { adoptSettings, settings } from "./settings.js";
import { checkValues } from "./validation.js";

const MAY_BE_BLOCKED = phrase(
  "If no file was saved, the page around Face Up has blocked it. Open Face Up in its own tab, " +
    "and save the backup there.",
);

/** A deal that was only looked at is stored too, but a player would not call it a game. */
const isGame = (/** @type {GameRecord} */ record) => record.status !== "seen";

/**
 * Every stored value goes in, readable or not, since a later version may be able to read it.
 *
 * @returns {Promise<Outcome>}
 */
export async function downloadBackup() {
  const { records, unreadable, isWhole } = await load();
  const values = [...records, ...unreadable];
  const games = records.filter(isGame).length;
  if (!isWhole && !games) {
    return {
      text: say("Your games could not be read, so no backup was saved. Try again."),
      urgent: true,
    };
  }
  const text = backupText(values, now(), isWhole, settings);
  download(`faceup-${today()}${isWhole ? "" : "-partial"}.json`, text, "application/json");
  const said = [
    isWhole ? null : say("Earlier games could not be read, and are not in this file."),
    // A frame's download may be blocked, and the page is not told.
    isFramed ? MAY_BE_BLOCKED : say("Games in the backup: {number}.", { number: games }),
  ];
  return { text: sentences(...said), urgent: isFramed || !isWhole };
}

/**
 * @param {File} file
 * @param {(done: number) => void} onProgress from 0 to 1
 * @returns {Promise<Outcome>}
 */
export async function restoreBackup(file, onProgress) {
  try {
    const { values, isWhole, settings: saved } = await readBackup(file);
    const known = values.filter((value) => !isNewer(value));
    const newer = values.length - known.length;
    const { records, causes } = await checkValues(known, onProgress);
    const restored = sentences(await mergeAndCount(records), restoreSettings(saved));
    const damaged = { number: causes.length, problem: causes[0] };
    const trouble = sentences(
      causes.length && say("Damaged, and not restored: {number} ({problem}).", damaged),
      newer &&
        say("From a newer version of Face Up, and not restored: {number}.", { number: newer }),
      !isWhole && say("This backup was saved while some games could not be read."),
    );
    return { text: sentences(restored, trouble), urgent: trouble !== "" };
  } catch (error) {
    if (error instanceof BadBackup) return { text: error.message, urgent: true };
    throw error;
  }
}

/** @param {unknown} saved */
function restoreSettings(saved) {
  if (!saved) return say("This backup has no settings or nickname.");
  return adoptSettings(saved)
    ? say("Settings and nickname restored.")
    : say("Settings and nickname restored, except those that you have changed here.");
}

/** @param {GameRecord[]} records */
async function mergeAndCount(records) {
  await upgrade();
  await mend();
  const { before, after } = await saveAll(records).catch(() => {
    throw new BadBackup(say("Storage is full or blocked, so nothing was restored. Keep the file."));
  });
  /** @param {Map<string, unknown>} stored */
  const journals = (stored) =>
    [...stored.values()]
      .filter(isRecord)
      .filter(isGame)
      .map(({ id, moves }) => `${originalId(id)} ${moves}`);
  const known = new Set(journals(before));
  const added = journals(after).filter((journal) => !known.has(journal)).length;
  const others = records.filter(isGame).length - added;
  return say("Games restored: {number}. Already here: {others}.", { number: added, others });
}
