/**
 * Saving and restoring a backup in Settings, and what the player is told of it.
 *
 * @typedef {{text: string, urgent: boolean}} Outcome
 */

import { now, today } from "../base/clock.js";
import { isFramed } from "../base/frame.js";
import { phrase, say, sentences } from "../language/say.js";
import { gatherBackup, mergeBackup } from "../storage/backup.js";
import { BadBackup, backupText, readBackup } from "../storage/backup-file.js";
import { adoptSettings } from "../storage/settings.js";
import { download } from "../ui/download.js";

const MAY_BE_BLOCKED = phrase(
  "If no file was saved, the page around Face Up has blocked it. Open Face Up in its own tab, " +
    "and save the backup there.",
);

/** @returns {Promise<Outcome>} */
export async function downloadBackup() {
  const { contents, games } = await gatherBackup();
  const { isWhole } = contents;
  if (!isWhole && !games) {
    return {
      text: say("Your games could not be read, so no backup was saved. Try again."),
      urgent: true,
    };
  }
  const text = backupText(contents, now());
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
    const contents = await readBackup(file);
    const { added, already, newer, damaged } = await mergeBackup(contents, onProgress);
    const restored = sentences(
      say("Games restored: {number}. Already here: {others}.", { number: added, others: already }),
      restoreSettings(contents.settings),
    );
    const trouble = sentences(
      damaged.length &&
        say("Damaged, and not restored: {number} ({problem}).", {
          number: damaged.length,
          problem: damaged[0],
        }),
      newer &&
        say("From a newer version of Face Up, and not restored: {number}.", { number: newer }),
      !contents.isWhole && say("This backup was saved while some games could not be read."),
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
