/**
 * The card of a result: what was achieved, what is new about it, and one step to lead with.
 *
 * @import { Action, AfterResult, Offer, ResultCard } from "../../engine/boundary.js"
 * @import { PageView } from "../../play/placeholder/view.js"
 * @import { NoteParts } from "./note.js"
 */

import { html, nothing } from "lit-html";
import { drawerFor } from "../../boards/index.js";
import { cardFace } from "../../boards/kit/card.js";
import { icon } from "../../boards/kit/icons.js";
import { gameNamed } from "../../engine/site.js";
import { inWords, say, withMarkup } from "../../language/say.js";
import { drawFigures } from "../../ui/charts.js";
import { signOf } from "../../ui/help-sign.js";
import { prose } from "../../ui/prose.js";
import { streakLength } from "../../ui/streak.js";

/** @param {Offer} offer */
function drawOffer({ id, text, is_done }) {
  const bold = (/** @type {string} */ figure) => html`<b data-testid=${id}>${figure}</b>`;
  return html`<li>${is_done ? icon("check") : nothing}${withMarkup(text, { score: bold, count: bold })}</li>`;
}

/**
 * "First try" has no figure, so programs find the count beside the headline.
 *
 * @param {ResultCard} card
 */
const drawHeadline = ({ over, headline, tries }) =>
  html`${over ? html`<strong>${inWords(over)}</strong> ` : nothing}<b>${inWords(headline)}</b>${tries ? html`<data class="unseen" aria-hidden="true" data-testid="tries">${tries}</data>` : nothing}`;

/** @param {Pick<AfterResult, "streak" | "highlight"> | null} afterResult */
export const drawNews = (afterResult) =>
  html`<p class="news">
    ${afterResult?.streak ? html`<span class="streak">${icon("streak")}${streakLength(afterResult.streak)}</span>` : nothing}
    ${afterResult?.highlight ? html`<span class="highlight">${afterResult.streak ? icon("star") : nothing}${inWords(afterResult.highlight)}</span>` : nothing}
  </p>`;

/**
 * @param {PageView} view
 * @param {AfterResult | null} afterResult
 * @param {(action: Action) => void} press
 */
function drawSteps({ note, contest }, afterResult, press) {
  /**
   * @param {Action} action
   * @param {string} look
   * @param {Parameters<typeof icon>[0]} [picture]
   */
  const button = (action, look, picture) => {
    const label = inWords(action.label);
    return html`<button class="pill ${look}" aria-label=${label} title=${signOf(action)} data-helps=${signOf(action)} @click=${() => press(action)}>
      ${picture ? icon(picture) : nothing}<span class=${action.short ? "in-full" : nothing}>${label}</span>${action.short ? html`<span class="in-short">${inWords(action.short)}</span>` : nothing}
    </button>`;
  };
  const [share, ...others] = note.actions;
  // A friend who sent a challenge is waiting for an answer.
  const [sharing, next] =
    afterResult?.next_game_leads && !contest ? ["", "primary"] : ["primary", ""];
  return html`<div class="steps ${afterResult ? "" : "undecided"}">
    ${button(share, `share ${sharing}`, "share")} ${others.map((action) => button(action, ""))}
    ${afterResult?.calendar ? button(afterResult.calendar, "to-calendar", "calendar") : nothing}
    ${afterResult ? button(afterResult.next_game, `next-game ${next}`) : nothing}
  </div>`;
}

/**
 * @param {PageView} view
 * @param {ResultCard} resultCard
 * @param {AfterResult | null} afterResult
 * @param {(action: Action) => void} press
 * @returns {NoteParts}
 */
export function resultCardParts(view, resultCard, afterResult, press) {
  const [{ note, board }, { figures, offers = [] }] = [view, resultCard];
  const game = gameNamed(view.game);
  const isAlone = board && drawerFor(game.board).isCleared?.(board);
  const emblem = () =>
    html`<span class="fan">${game.emblem.map((face) => cardFace({ face }))}</span>`;
  return {
    look: isAlone ? "result-card alone" : "result-card",
    label: say("Result"),
    above: isAlone ? emblem() : nothing,
    words: html`${drawHeadline(resultCard)} ${prose(note.text)}`,
    below: html`${offers.length ? html`<ul class="offers">${offers.map(drawOffer)}</ul>` : nothing}
      ${figures.length ? drawFigures(figures) : nothing} ${drawNews(afterResult)}
      ${drawSteps(view, afterResult, press)}`,
  };
}
