/**
 * The card of a result: its figures, what is new about it, and one step to lead with.
 *
 * @import { Action, Afterword, Finale } from "../engine/boundary.js"
 * @import { Picture } from "../sketch/picture.js"
 */
import { html, nothing } from "lit-html";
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
 * @param {{afterword: Afterword | null, isAlone: boolean, isThinking: boolean}} state
 *   it is alone when the board has no cards left
 * @param {(action: Action) => void} press
 */
export function drawFinale(view, finale, { afterword, isAlone, isThinking }, press) {
  const [{ note, contest, game }, { headline }] = [view, finale];
  const emblem = () => gameNamed(game).emblem.map((face) => cardFace({ face }));
  return html`<div class="note finale ${isAlone ? "alone" : ""} ${isThinking ? "thinking" : ""}">
    <section aria-label="Result">
      ${isAlone ? html`<span class="fan">${emblem()}</span>` : nothing} ${drawCorners(contest)}
      <p role="status">${headline ? html`<b>${headline}</b>` : nothing}${prose(note.text.slice(headline.length))}</p>
      <div class="facts">
        ${finale.figures.length || afterword?.streak ? drawFacts(finale, afterword?.streak ?? 0) : nothing}
        ${afterword?.feat ? html`<p class="feat">${icon("star")}${afterword.feat}</p>` : nothing}
      </div>
      ${drawSteps(view, afterword, press)}
    </section>
  </div>`;
}
