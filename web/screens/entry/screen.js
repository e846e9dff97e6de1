/**
 * Entering a deal, on a board of slots.
 *
 * @import { Entry } from "../../engine/boundary.js"
 * @import { Game } from "../../engine/site.js"
 * @import { Screen } from "../kit/screen.js"
 */

import { html } from "lit-html";
import { today } from "../../base/clock.js";
import { icon } from "../../boards/kit/icons.js";
import { call } from "../../engine/client.js";
import { inWords, say } from "../../language/say.js";
import { choicesFor } from "../../storage/choices.js";
import { dialogIsOpen } from "../../ui/dialog.js";
import { showError } from "../../ui/notices.js";
import { prose } from "../../ui/prose.js";
import { drawBriefChoice, openChosen, takeCardsToCheck } from "../kit/new-game.js";
import { drawWaiting } from "../kit/waiting.js";
import { onEntryKey } from "./keys.js";
import { drawPicker } from "./picker.js";
import { EntrySession } from "./session.js";
import { drawSlots, focusCurrentSlot } from "./slots.js";
import { drawTextBox } from "./text-box.js";

const title = () => say("Enter a deal");

/** @param {EntrySession} session */
const drawBar = (session) =>
  html`<header class="bar">
    <a class="round" href="#/" aria-label=${say("Home")}>${icon("back")}</a>
    <h1 tabindex="-1">${title()} <small>${inWords(session.game.title)}</small></h1>
    <div>
      <button class="tool" aria-disabled=${!session.canUndo} @click=${() => session.undo()}>${icon("undo")}${say("Undo")}</button>
      <button class="tool" aria-disabled=${!session.text} @click=${() => session.text && session.clear()}>${icon("bin")}${/* Translators: A small button that removes every card entered. */ say("Clear")}</button>
    </div>
  </header>`;

/** @param {Entry} shown */
const drawMessage = ({ instruction, count, note, tone }) =>
  html`<div class="prompt">
    <p class="instruction">${inWords(instruction)}</p>
    <p class="count" data-testid="entered">${inWords(count ?? "")}</p>
    <div class="remark" role="status">
      ${tone === "error" ? html`<p role="alert">${prose(note)}</p>` : html`<p class=${tone}>${prose(note)}</p>`}
    </div>
  </div>`;

/**
 * @param {Game} game
 * @returns {Screen}
 */
export function entryScreen(game) {
  const session = new EntrySession(game, focusCurrentSlot);
  const leaving = new AbortController();
  const { signal } = leaving;
  const brought = takeCardsToCheck();
  if (brought) session.type(brought);

  async function play() {
    const entry = await session.check();
    if (!entry?.is_playable) return;
    const args = { text: entry.text, game: game.id, choices: choicesFor(game), today: today() };
    await call("named_deal", args, { signal }).then(
      (chosen) => openChosen({ ...chosen, doubt: chosen.doubt ?? entry.doubt }, entry.text),
      showError,
    );
  }

  /** @param {ClipboardEvent} event a paste outside the text box takes the place of the entry */
  function onPaste({ target, clipboardData }) {
    const text = clipboardData?.getData("text");
    if (text && !(target instanceof HTMLTextAreaElement) && !dialogIsOpen()) session.type(text);
  }
  document.addEventListener("paste", onPaste, { signal });

  /** @param {Entry} shown */
  const drawEntry = (shown) =>
    html`<main class="entry">
      ${drawBar(session)}
      ${drawSlots(session, shown)}
      <div class="desk">
        ${game.choices.filter((choice) => choice.in_link).map(drawBriefChoice)}
        ${drawMessage(shown)}
        ${drawPicker(session, shown)}
        ${drawTextBox(session)}
        <button class="pill start ${shown.is_full ? "primary" : ""}" @click=${play}>${say("Play this deal")}</button>
      </div>
    </main>`;

  return {
    title,
    draw: () => (session.shown ? drawEntry(session.shown) : drawWaiting()),
    onKey: (event) => onEntryKey(session, event),
    leave: () => leaving.abort(),
  };
}
