/**
 * Entering a deal. The text is the only state: a tap on the deck just types.
 *
 * @import { Entry, Flaw, TapCard, TapKey } from "../engine/boundary.js"
 * @import { Game } from "../site.js"
 * @import { Screen } from "../types.js"
 */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { cardFace, cardPicture } from "../boards/kit/card.js";
import { call, Refusal } from "../engine/client.js";
import { today } from "../shell/clock.js";
import { choicesFor } from "../shell/games.js";
import { announce, tell } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { readLocal, writeLocal } from "../storage/local.js";
import { drawChoice, openChosen } from "./new-game.js";
import { asked, gameTabs, page } from "./page.js";
import { drawWaiting } from "./waiting.js";

/** @param {Flaw} mistake */
const drawMistake = ({ line, message, before, wrong, after }) =>
  html`<p class="mistake">
    Line ${line}: ${message} <code>${before}<mark>${wrong}</mark>${after}</code>
  </p>`;

/**
 * @param {Game} game
 * @returns {Screen}
 */
export function entryScreen(game) {
  let text = String(readLocal(`entry:${game.id}`) ?? "");
  let refusal = "";
  let taps = Promise.resolve();
  const leaving = new AbortController();
  const entry = asked((signal) => call("entry", { text, game: game.id }, { signal }));

  /** @param {string} typed */
  function type(typed) {
    [text, refusal] = [typed, ""];
    writeLocal(`entry:${game.id}`, text);
    entry.refresh();
  }

  /**
   * @param {TapCard | TapKey} key
   * @param {string} spoken
   */
  function tap(key, spoken) {
    taps = taps
      .then(async () => type(await call("tapped", { text, game: game.id, tap: key })))
      .catch(tell);
    announce(spoken);
  }

  async function play() {
    await taps;
    try {
      const args = { text, game: game.id, choices: choicesFor(game), today: today() };
      openChosen(await call("named_deal", args, { signal: leaving.signal }));
    } catch (error) {
      if (!(error instanceof Refusal)) return tell(error);
      refusal = error.message;
      redraw();
    }
  }

  /** @param {Entry} shown */
  const drawEntry = ({ in_columns, piles, deck, mistakes, missing }) => html`
    ${gameTabs(game, (other) => `#/enter/${other}`)}
    <div class="entry">
      <div class="preview ${in_columns ? "as-columns" : "as-rows"}" role="group" aria-label="The deal so far">
        ${piles.map((cards) => html`<div>${cards.map(cardPicture)}</div>`)}
      </div>
      <div class="deck" role="group" aria-label="Deck">
        ${deck.map(
          ({ face, name, used }) => html`<button
            data-deck=${face}
            aria-label=${name}
            aria-disabled=${used}
            @click=${() => used || tap({ do: "card", face }, `${name} added`)}
          >${cardFace({ face })}</button>`,
        )}
      </div>
      <div class="typing">
        <div class="actions">
          <button class="pill" @click=${() => tap({ do: "back" }, "Last card removed")}>Remove last</button>
          ${in_columns ? html`<button class="pill" @click=${() => tap({ do: "next-column" }, "Next column")}>Next column</button>` : nothing}
          <button class="pill" @click=${() => type("")}>Clear</button>
        </div>
        <label for="cards">Or type or paste cards, a link or a deal number. ${game.typing}</label>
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
        ${game.choices.filter((choice) => choice.in_link).map(drawChoice)}
        <button class="pill primary wide" @click=${play}>Play this deal</button>
      </div>
    </div>
  `;

  return {
    title: () => "Enter a deal",
    draw: () => (entry.value ? page("Enter a deal", drawEntry(entry.value)) : drawWaiting()),
    leave() {
      leaving.abort();
      entry.leave();
    },
  };
}
