/**
 * Entering a deal. The text is the only state: a tap on the deck just types.
 *
 * @import { Card, Game, Screen } from "../types.js"
 * @typedef {{line: number, message: string, before: string, wrong: string, after: string}} Mistake
 * @typedef {object} Entry
 * @property {Card[][]} places
 * @property {(Card & {used: boolean})[]} deck
 * @property {Mistake[]} mistakes
 * @property {string | null} missing
 */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { cardFace, cardPicture } from "../boards/card.js";
import { call, Refusal } from "../engine/client.js";
import { today } from "../shell/clock.js";
import { announce, tell } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { settings } from "../shell/settings.js";
import { readLocal, writeLocal } from "../storage/local.js";
import { drawOptions, openChosen } from "./new-game.js";
import { asked, gameTabs, page } from "./page.js";
import { drawWaiting } from "./waiting.js";

const HOW = {
  fourteen: "One column a line, with the uncovered card last.",
  puzzle: "The cards row by row.",
  classic: "The cards in the order that they come.",
};

/** @param {Mistake} mistake */
const drawMistake = ({ line, message, before, wrong, after }) =>
  html`<p class="mistake">
    Line ${line}: ${message} <code>${before}<mark>${wrong}</mark>${after}</code>
  </p>`;

/**
 * @param {Game} game
 * @returns {Screen}
 */
export function entryScreen(game) {
  let text = String(readLocal(`entry:${game}`) ?? "");
  let refusal = "";
  let taps = Promise.resolve();
  /** @type {ReturnType<typeof asked<Entry>>} */
  const entry = asked((signal) => call("entry", { text, game }, { signal }));

  /** @param {string} typed */
  function type(typed) {
    [text, refusal] = [typed, ""];
    writeLocal(`entry:${game}`, text);
    entry.refresh();
  }

  /**
   * @param {string} key
   * @param {string} spoken
   */
  function tap(key, spoken) {
    taps = taps.then(async () => type(await call("tapped", { text, game, key }))).catch(tell);
    announce(spoken);
  }

  async function play() {
    await taps;
    try {
      openChosen(await call("named_deal", { text, game, table: settings.table, today: today() }));
    } catch (error) {
      if (!(error instanceof Refusal)) return tell(error);
      refusal = error.message;
      redraw();
    }
  }

  /** @param {Entry} shown */
  const drawEntry = ({ places, deck, mistakes, missing }) => html`
    ${gameTabs(game, (other) => `#/enter/${other}`)}
    <div class="entry">
      <div class="preview ${game === "fourteen" ? "as-columns" : "as-rows"}" role="group" aria-label="The deal so far">
        ${places.map((cards) => html`<div>${cards.map(cardPicture)}</div>`)}
      </div>
      <div class="deck" role="group" aria-label="Deck">
        ${deck.map(
          ({ card, name, used }) => html`<button
            data-deck=${card}
            aria-label=${name}
            aria-disabled=${used}
            @click=${() => used || tap(card, `${name} added`)}
          >${cardFace(card)}</button>`,
        )}
      </div>
      <div class="typing">
        <div class="actions">
          <button class="pill" @click=${() => tap("back", "Last card removed")}>Remove last</button>
          ${game === "fourteen" ? html`<button class="pill" @click=${() => tap("next", "Next column")}>Next column</button>` : nothing}
          <button class="pill" @click=${() => type("")}>Clear</button>
        </div>
        <label for="cards">Or type or paste cards, a link or a deal number. ${HOW[game]}</label>
        <textarea
          id="cards"
          rows="5"
          autocapitalize="characters"
          autocomplete="off"
          spellcheck="false"
          placeholder="JD AD 4C 8H 6S"
          aria-invalid=${mistakes.length > 0}
          .value=${live(text)}
          @input=${(/** @type {Event & {target: HTMLTextAreaElement}} */ event) => type(event.target.value)}
        ></textarea>
        ${mistakes.length ? html`<div role="alert">${mistakes.map(drawMistake)}</div>` : nothing}
        ${refusal && !mistakes.length ? html`<p class="mistake" role="alert">${refusal}</p>` : nothing}
        ${text.trim() && missing && !refusal && !mistakes.length ? html`<p class="quiet">${missing}</p>` : nothing}
        ${game === "classic" ? drawOptions(game) : nothing}
        <button class="pill primary wide" @click=${play}>Play this deal</button>
      </div>
    </div>
  `;

  return {
    title: () => "Enter a deal",
    draw: () => (entry.value ? page("Enter a deal", drawEntry(entry.value)) : drawWaiting()),
    leave: entry.leave,
  };
}
