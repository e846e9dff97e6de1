/**
 * @import { Choice, Chosen, Doubt } from "../../engine/boundary.js"
 * @import { Game } from "../../engine/site.js"
 */

import { html, nothing } from "lit-html";
import { today } from "../../base/clock.js";
import { redraw } from "../../base/redraw.js";
import { go } from "../../base/router.js";
import { cardPicture } from "../../boards/kit/card.js";
import { call, Refusal } from "../../engine/client.js";
import { baseGameOf, gameNamed, presetsOf, site } from "../../engine/site.js";
import { inWords, labelled, say, sentences, withFullStop } from "../../language/say.js";
import { parseLink } from "../../play/placeholder/link.js";
import { choicesFor, chosenFor, dealLink } from "../../storage/choices.js";
import { changeSettings, settingFor } from "../../storage/settings.js";
import { choice, choiceInOneLine } from "../../ui/choice.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { notify, showError } from "../../ui/notices.js";
import { prose } from "../../ui/prose.js";
import { holdsOnlyGames, openGamesIn } from "./adding-games.js";
import { openPaste } from "./pasting.js";
import { drawProgress } from "./waiting.js";
import { dealWritten } from "./written.js";

const TWO_CARDS = /[\dAJQKT][CDHS♠-♧❤]\ufe0f?[\s,;"]+[\dAJQKT]0?[CDHS♠-♧❤]/i;

let cardsToCheck = "";

/** The cards that New game has sent to the entry screen, once. */
export function takeCardsToCheck() {
  const text = cardsToCheck;
  cardsToCheck = "";
  return text;
}

/**
 * @param {Doubt} doubt
 * @param {() => void} onAgreed
 * @param {() => void} onDeclined
 */
function askFirst({ title, text, missing, agree, decline }, onAgreed, onDeclined) {
  const cards = html`<div class="absent as-rows" role="group" aria-label=${say("Missing cards")}>
    ${missing.map(cardPicture)}
  </div>`;
  openDialog(
    title,
    () => html`
      <p>${prose(text)}</p>
      ${missing.length ? cards : nothing}
      <button class="pill wide" @click=${onAgreed}>${inWords(agree)}</button>
      <button class="pill primary wide" @click=${onDeclined}>${inWords(decline)}</button>
    `,
  );
}

/**
 * Every deal that the player has asked for by text is opened through here.
 *
 * @param {Chosen} chosen
 * @param {string} text
 * @param {() => void} [goBack] for a player who thinks better of cards that are no full deal
 */
export function openChosen({ link, problem, doubt, is_chat }, text, goBack = closeDialog) {
  function open() {
    go(link);
    if (problem) notify("link", { text: problem, urgent: true });
  }
  if (is_chat) openPaste(text);
  else if (doubt) askFirst(doubt, open, goBack);
  else open();
}

/**
 * @param {Choice} offered
 * @returns {(value: string) => void}
 */
const choosing = (offered) => (value) => changeSettings({ [settingFor(offered)]: value });

/** @param {Choice} offered */
function drawChoice(offered) {
  const { legend, labels, detail, details } = offered;
  const { text = detail, figures } = details?.[chosenFor(offered)] ?? {};
  return html`${choice(legend, labels, chosenFor(offered), choosing(offered), text)}
    ${figures ? html`<dl class="hand-points">${figures.map(({ label, value }) => html`<div><dt>${inWords(label)}</dt><dd>${inWords(value)}</dd></div>`)}</dl>` : nothing}`;
}

/** @param {Choice} offered */
export const drawBriefChoice = (offered) =>
  choiceInOneLine(offered.legend, offered.labels, chosenFor(offered), choosing(offered));

/**
 * @param {Game} chosen
 * @param {(game: Game) => void} choose
 */
function drawPresets(chosen, choose) {
  const games = [baseGameOf(chosen), ...presetsOf(baseGameOf(chosen))];
  if (games.length === 1) return nothing;
  const labels = Object.fromEntries(games.map(({ id, title }) => [id, title]));
  const detail = games.slice(1).map(({ title, blurb }) => withFullStop(labelled(title, blurb)));
  return choice(
    say("Game"),
    labels,
    chosen.id,
    (id) => choose(gameNamed(id)),
    sentences(...detail),
  );
}

/** @param {KeyboardEvent & {target: HTMLTextAreaElement}} event in a box that keeps a board's lines */
function submitOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.target.form?.requestSubmit();
}

/**
 * @param {Game} first the game that is chosen until the player picks a preset
 * @param {string} [text] what its field holds
 * @param {boolean} [opensAtOnce] as if Open had been pressed
 */
export function openNewGame(first, text = "", opensAtOnce = false) {
  let game = first;
  let refusal = "";
  let dealing = false;
  let latest = new AbortController();

  /** @param {(options: {signal: AbortSignal}) => Promise<Chosen>} choose */
  async function deal(choose) {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    [dealing, refusal] = [true, ""];
    redraw();
    try {
      openChosen(await choose({ signal }), text, checkAgain);
    } catch (error) {
      if (error instanceof Refusal) refusal = error.message;
      else showError(error);
    }
    if (signal.aborted) return;
    dealing = false;
    redraw();
  }

  function checkAgain() {
    if (!TWO_CARDS.test(text)) return openNewGame(game, text);
    cardsToCheck = text;
    go(`#/enter/${game.id}`);
  }

  const wanted = () => ({ game: game.id, choices: choicesFor(game) });
  const dealNew = () =>
    deal((options) => call("new_deal", { ...wanted(), chance: Math.random() }, options));

  /** @param {SubmitEvent} event */
  function dealNamed(event) {
    event.preventDefault();
    text = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("deal"));
    openText();
  }

  function openText() {
    if (holdsOnlyGames(text)) return openGamesIn(text);
    const written = dealWritten(text) ?? text;
    const name = written.trim();
    const plain = parseLink(dealLink(game, name), site);
    // A plain number or date need not wait for the engine.
    if (plain && /^[\d-]+$/.test(name)) return go(plain.deal);
    deal((options) => call("named_deal", { ...wanted(), text: written, today: today() }, options));
  }

  /** @param {Game} preset */
  function switchTo(preset) {
    latest.abort();
    [game, dealing, refusal] = [preset, false, ""];
    redraw();
  }

  const closing = openDialog(
    baseGameOf(game).title,
    () => html`
      ${drawPresets(game, switchTo)}
      ${game.choices.map(drawChoice)}
      <button class="pill primary wide" @click=${dealNew}>${dealing ? say("Dealing…") : say("Deal a new game")}</button>
      ${dealing ? drawProgress() : nothing}
      <form @submit=${dealNamed}>
        <label for="deal">${say("Or a deal number, date or link")}</label>
        <div class="field">
          <textarea id="deal" name="deal" rows="1" .defaultValue=${text} placeholder=${inWords({ items: ["1344", today()], joint: "or" })} autocomplete="off" spellcheck="false" enterkeyhint="go" required @keydown=${submitOnEnter}></textarea>
          <button class="pill">${/* Translators: A button that opens a deal. */ say("Open")}</button>
        </div>
        ${refusal ? html`<p class="mistake" role="alert">${prose(refusal)}</p>` : nothing}
      </form>
      ${refusal && TWO_CARDS.test(text) ? html`<button class="pill wide" @click=${checkAgain}>${say("Check the cards")}</button>` : nothing}
      <a class="pill wide" href="#/enter/${game.id}">${say("Enter a deal from real cards")}</a>
      <div class="halves">
        <a class="pill wide" href="#/new-set/${game.id}">${say("Make a set")}</a>
        <a class="pill wide" href="#/standings">${say("Standings")}</a>
      </div>
    `,
  );
  closing.addEventListener("abort", () => latest.abort());
  if (opensAtOnce) openText();
}
