/**
 * The card of a result: its figures, what is new about it, and one step to lead with.
 *
 * @import { Action, Afterword, Finale } from "../engine/boundary.js"
 * @import { Picture } from "../sketch/picture.js"
 * @import { NoteParts } from "./note.js"
 */
import { html, nothing } from "lit-html";
import { drawerFor } from "../boards/index.js";
import { cardFace } from "../boards/kit/card.js";
import { localDates } from "../shell/dates.js";
import { gameNamed } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { drawCorners } from "./contest.js";
import { prose } from "./prose.js";

/**
 * @param {Finale} finale
 * @param {number} streak
 */
const drawFacts = ({ figures }, streak) =>
  html`<dl>
    ${figures.map(({ label, value }) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}
    ${streak ? html`<div class="streak"><dt>Day streak</dt><dd>${icon("streak")}${streak}</dd></div>` : nothing}
  </dl>`;

/**
 * @param {Picture} view
 * @param {Afterword | null} afterword
 * @param {(action: Action) => void} press
 */
function drawSteps({ note, contest }, afterword, press) {
  /**
   * @param {Action} action
   * @param {string} look
   * @param {Parameters<typeof icon>[0]} [picture]
   */
  const button = (action, look, picture) => {
    const label = localDates(action.label);
    return html`<button class="pill ${look}" aria-label=${label} @click=${() => press(action)}>
      ${picture ? icon(picture) : nothing}<span class=${action.short ? "in-full" : nothing}>${label}</span>${action.short ? html`<span class="in-short">${action.short}</span>` : nothing}
    </button>`;
  };
  const [share, ...others] = note.actions;
  // A friend who sent a challenge is waiting for an answer.
  const [sharing, onward] = afterword?.is_due && !contest ? ["", "primary"] : ["primary", ""];
  return html`<div class="steps ${afterword ? "" : "undecided"}">
    ${button(share, `share ${sharing}`, "share")} ${others.map((action) => button(action, ""))}
    ${afterword?.calendar ? button(afterword.calendar, "to-calendar", "calendar") : nothing}
    ${afterword ? button(afterword.onward, `onward ${onward}`) : nothing}
  </div>`;
}

/**
 * @param {Picture} view
 * @param {Finale} finale
 * @param {Afterword | null} afterword
 * @param {(action: Action) => void} press
 * @returns {NoteParts}
 */
export function finaleParts(view, finale, afterword, press) {
  const [{ note, contest, board }, { headline, figures }] = [view, finale];
  const [game, streak] = [gameNamed(view.game), afterword?.streak ?? 0];
  const isAlone = board && drawerFor(game.board).isCleared?.(board);
  const emblem = () =>
    html`<span class="fan">${game.emblem.map((face) => cardFace({ face }))}</span>`;
  return {
    look: isAlone ? "finale alone" : "finale",
    label: "Result",
    above: [isAlone ? emblem() : nothing, drawCorners(contest)],
    words: html`${headline ? html`<b>${headline}</b>` : nothing}${prose(note.text.slice(headline.length))}`,
    below: html`<div class="facts">
        ${figures.length || streak ? drawFacts(finale, streak) : nothing}
        ${afterword?.feat ? html`<p class="feat">${icon("star")}${afterword.feat}</p>` : nothing}
      </div>
      ${drawSteps(view, afterword, press)}`,
  };
}
