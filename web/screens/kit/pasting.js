/** The box that takes a chat, and what the player is told of the results in it. */

import { html, nothing } from "lit-html";
import { today } from "../../base/clock.js";
import { redraw } from "../../base/redraw.js";
import { go } from "../../base/router.js";
import { call, Refusal } from "../../engine/client.js";
import { phrase, say, sentences } from "../../language/say.js";
import { group } from "../../storage/group.js";
import { checkSize, receive } from "../../storage/receiving.js";
import { openDialog } from "../../ui/dialog.js";
import { announce, notify, showError } from "../../ui/notices.js";
import { holdsOnlyGames, openGamesIn } from "./adding-games.js";

/** A browser takes seconds to lay out a longer text in the box. */
const LONGEST_SHOWN = 50_000;

/** @param {Awaited<ReturnType<typeof receive>>} counts */
const countsInWords = ({ added, known, own, damaged }) =>
  sentences(
    say("Results added: {number}.", { number: added }),
    known && say("Known already: {number}.", { number: known }),
    own && say("Your own: {number}.", { number: own }),
    damaged && say("Damaged links: {number}.", { number: damaged }),
  );

/** @param {File} file */
async function textIn(file) {
  checkSize(file);
  const text = await file.text();
  if (!text.includes("\0")) return text;
  throw new Refusal(
    say("This is not a UTF-8 text file. If the export is a zip file, unpack it first."),
  );
}

/** @param {string} [chat] to be read at once */
export function openPaste(chat) {
  let progress = /** @type {number | null} */ (null);
  let refusal = "";

  /** @param {number | null} done */
  function onProgress(done) {
    progress = done;
    redraw();
  }

  /** @param {string | File | undefined} given */
  async function read(given) {
    if (progress !== null || !given) return;
    refusal = "";
    onProgress(0);
    try {
      const text = given instanceof File ? await textIn(given) : given;
      if (holdsOnlyGames(text)) return openGamesIn(text);
      const counts = await receive(text, { signal, onProgress });
      const { deals, damaged } = counts;
      if (!deals.length) {
        const none = say(
          "There is no result in this text. A result is a link that Face Up has shared.",
        );
        throw new Refusal(damaged ? countsInWords(counts) : none);
      }
      const sets = [...counts.sets, ...group.sets].map(({ link }) => link);
      go(await call("standings_for", { deals, sets, today: today() }, { signal }));
      notify("link", { text: countsInWords(counts), urgent: damaged > 0 });
      if (!damaged) announce(countsInWords(counts));
    } catch (error) {
      if (error instanceof Refusal) refusal = error.message;
      else showError(error);
    }
    onProgress(null);
  }

  /** @param {ClipboardEvent} event */
  function readIfLong(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    read(text);
  }

  /** @param {Event & {target: HTMLInputElement}} event */
  async function readFile({ target }) {
    await read(target.files?.[0]);
    target.value = "";
  }

  const signal = openDialog(
    phrase("Paste the chat"),
    () => html`
      <p>${say("Paste any messages that have friends' results. Only their links are read, and nothing leaves this device.")}</p>
      <textarea aria-label=${say("Messages")} rows="4" @paste=${readIfLong}></textarea>
      ${refusal ? html`<p class="mistake" role="alert">${refusal}</p>` : nothing}
      ${progress === null ? nothing : html`<progress aria-label=${say("Reading the results")} .value=${progress}></progress>`}
      <button class="pill primary wide" ?disabled=${progress !== null} @click=${() => read(Object(document.querySelector("dialog textarea")).value || " ")}>${say("Add results")}</button>
      <label class="pill wide">
        ${say("Open an exported chat")}
        <input class="unseen" type="file" @change=${readFile} />
      </label>
    `,
  );
  read(chat);
}
