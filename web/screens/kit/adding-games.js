/**
 * Games that come in a file, a text or a link, and what the player is told of them.
 *
 * @import { Text } from "../../language/say.js"
 * @import { Contents } from "../../storage/backup-file.js"
 * @typedef {{text: string, urgent: boolean}} Outcome
 */

import { html, nothing } from "lit-html";
import { CHALLENGE, MOVING } from "../../base/constants.js";
import { redraw } from "../../base/redraw.js";
import { go } from "../../base/router.js";
import { Refusal } from "../../engine/client.js";
import { phrase, say, sentences } from "../../language/say.js";
import { mergeBackup } from "../../storage/backup.js";
import { BadBackup } from "../../storage/backup-file.js";
import { holdsPacked, readBackup } from "../../storage/backup-text.js";
import { adoptSettings } from "../../storage/settings.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { notify, showError } from "../../ui/notices.js";
import { isForThisPlayer } from "../../ui/players.js";

const LINK = new RegExp(`${MOVING}/([\\w-]+-end)`, "i");
/** A browser takes seconds to lay out a longer text in the box. */
const LONGEST_SHOWN = 10_000;

/** @param {{newer: number, damaged: Text[]}} found */
export const troubleWith = ({ newer, damaged }) =>
  sentences(
    damaged.length &&
      say("Damaged, and not restored: {number} ({problem}).", {
        number: damaged.length,
        problem: damaged[0],
      }),
    newer && say("From a newer version of Face Up, and not restored: {number}.", { number: newer }),
  );

/** @param {unknown} saved */
function restoreSettings(saved) {
  if (!saved) return say("This backup has no settings or nickname.");
  return adoptSettings(saved)
    ? say("Settings and nickname restored.")
    : say("Settings and nickname restored, except those that you have changed here.");
}

/**
 * Throws BadBackup.
 *
 * @param {Contents} contents
 * @param {(done: number) => void} onProgress from 0 to 1
 * @param {(saved: unknown) => string} [takeSettings] it says what it has done
 * @returns {Promise<Outcome>}
 */
export async function addGames(contents, onProgress, takeSettings = restoreSettings) {
  const { added, already, ...rest } = await mergeBackup(contents, onProgress);
  const trouble = sentences(
    troubleWith(rest),
    !contents.isWhole && say("This backup was saved while some games could not be read."),
  );
  const text = sentences(
    say("Games restored: {number}. Already here: {others}.", { number: added, others: already }),
    takeSettings(contents.settings),
    trouble,
  );
  return { text, urgent: trouble !== "" };
}

/** @param {number} done */
const progressOf = (done) => ({
  text: say("Checking the games: {percent}%", { percent: Math.round(100 * done) }),
  urgent: false,
});

/**
 * @param {unknown} error
 * @returns {Outcome}
 */
export function refusalOf(error) {
  if (error instanceof BadBackup || error instanceof Refusal)
    return { text: error.message, urgent: true };
  showError(error);
  return { text: "", urgent: false };
}

/**
 * @param {Contents} contents
 * @param {(outcome: Outcome) => void} report
 */
export async function addIfOwn(contents, report) {
  if (!(await isForThisPlayer(contents.settings))) return;
  report(progressOf(0));
  report(await addGames(contents, (done) => report(progressOf(done))).catch(refusalOf));
}

/**
 * @param {(outcome: Outcome) => void} [report] once the text has been read
 * @param {string} [given] what the box holds at first
 */
export function openPasteGames(report = (outcome) => notify("link", outcome), given = "") {
  let [held, refusal, isReading] = [given, "", false];
  const box = () => /** @type {HTMLTextAreaElement} */ (document.querySelector("dialog textarea"));
  const shortened = (/** @type {string} */ text) =>
    text.length > LONGEST_SHOWN ? `${text.slice(0, 100)}\n…\n${text.slice(-100)}` : text;

  /** @param {InputEvent} event a paste, or what a phone's keyboard sends in its place */
  function holdIfLong(event) {
    const text = event.data ?? "";
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    [held, box().value] = [text, shortened(text)];
  }

  async function add() {
    const isHeld = box().value.trim() === shortened(held).replace(/\r\n?/g, "\n").trim();
    const text = isHeld ? held : box().value;
    [isReading, refusal] = [true, ""];
    redraw();
    try {
      const contents = await readBackup(text);
      if (closing.aborted) return;
      closeDialog();
      addIfOwn(contents, report);
    } catch (error) {
      [isReading, refusal] = [false, refusalOf(error).text];
      redraw();
    }
  }

  const closing = openDialog(
    phrase("Paste games"),
    () => html`
      <p>${say("Where you played before, choose “Copy my games” in Settings. Then paste the text here.")}</p>
      <textarea aria-label=${say("Copied games")} rows="4" spellcheck="false" autocapitalize="off" @beforeinput=${holdIfLong}></textarea>
      ${refusal ? html`<p class="mistake" role="alert">${refusal}</p>` : nothing}
      <button class="pill primary wide" ?disabled=${isReading} @click=${add}>${say("Add these games")}</button>
    `,
  );
  box().value = shortened(given);
}

/** @param {string} text a chat may have such a link among its results, which then matter more */
export const holdsOnlyGames = (text) => !text.includes(`${CHALLENGE}=`) && holdsPacked(text);

/** @param {string} text that holds games, and was pasted where a deal or a chat was expected */
export function openGamesIn(text) {
  const [, packed] = LINK.exec(text) ?? [];
  if (packed) go(`${MOVING}/${packed}`);
  else openPasteGames(undefined, text);
}
