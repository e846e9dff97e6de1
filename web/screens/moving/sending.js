/**
 * The three ways out for all of a player's games. A browser tells a page when the clipboard has taken
 * a text, and never whether a file has been kept.
 *
 * @import { Outcome } from "../kit/adding-games.js"
 */

import { addressToShare } from "../../base/address.js";
import { isInsideApp } from "../../base/browser.js";
import { now, today } from "../../base/clock.js";
import { MOVING } from "../../base/constants.js";
import { isAllowed, isFramed } from "../../base/frame.js";
import { phrase, say, sentences } from "../../language/say.js";
import { gatherBackup } from "../../storage/backup.js";
import { BadBackup, backupText } from "../../storage/backup-file.js";
import { pack } from "../../storage/backup-text.js";
import { openToCopy, toClipboard } from "../../ui/clipboard.js";
import { download } from "../../ui/download.js";
import { nameOnShow } from "../../ui/players.js";

/** Short enough that no mail need break a line, even after quoting it. */
const LINE = /.{64}/g;

/** Chrome's share sheet takes no JSON. */
const asTextFile = (text = "", name = "faceup") =>
  new File([text], `${name}.txt`, { type: "text/plain" });

export const canSend = () =>
  isAllowed("web-share") && Boolean(navigator.canShare?.({ files: [asTextFile()] }));

async function backUp() {
  const { contents, games } = await gatherBackup();
  const { isWhole } = contents;
  if (!isWhole && !games) throw new BadBackup(say("Your games could not be read. Try again."));
  const whose = nameOnShow().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const lack = !isWhole && say("Earlier games could not be read, and are left out.");
  return {
    json: backupText(contents, now()),
    name: ["faceup", ...whose, today(), ...(isWhole ? [] : ["partial"])].join("-"),
    count: say("Games in the backup: {number}.", { number: games }),
    /** @type {(text: string, isDoubtful?: boolean) => Outcome} */
    outcome: (text, isDoubtful = false) => ({
      text: sentences(lack, text),
      urgent: isDoubtful || !isWhole,
    }),
  };
}

export async function saveGames() {
  const { json, name, count, outcome } = await backUp();
  download(`${name}.json`, json, "application/json");
  const doubt = say("If no file was saved, this browser has blocked it. Copy your games instead.");
  if (isFramed || isInsideApp) return outcome(doubt, true);
  return outcome(sentences(count, say("Check that the file is in your downloads.")));
}

export async function sendGames() {
  const { json, name, count, outcome } = await backUp();
  try {
    await navigator.share({ files: [asTextFile(json, name)] });
  } catch (error) {
    // The second is for a tap while the sheet is still open.
    if (["AbortError", "InvalidStateError"].includes(Object(error).name)) return outcome("");
    return outcome(say("This browser would not send the file. Save it, or copy your games."), true);
  }
  return outcome(
    sentences(count, say("Once the file has arrived, open it with “Restore a backup”.")),
  );
}

export async function copyGames() {
  const { json, count, outcome } = await backUp();
  const base = addressToShare();
  const text = [
    say("My Face Up games. To add them, paste this whole text under “Paste games” in Settings."),
    ...(base ? [base + MOVING] : []),
    (await pack(json)).replace(LINE, "$&\n"),
  ].join("\n");
  const next = say("Paste the text under “Paste games” elsewhere, or mail it to yourself.");
  if (await toClipboard(text)) return outcome(sentences(say("Copied."), count, next));
  openToCopy(phrase("Copy my games"), sentences(count, next), text);
  return outcome("");
}
