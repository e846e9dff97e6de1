/** @import { Outcome } from "../kit/adding-games.js" */

import { html, nothing } from "lit-html";
import { engine } from "../../engine/lifecycle.js";
import { phrase, say } from "../../language/say.js";
import { drawProgress } from "../kit/waiting.js";

export const MOVING_GAMES = phrase("Moving games");

/** @param {Outcome | null} outcome */
export const drawOutcome = (outcome) =>
  html`<div class="outcome">
    <p role="status">${outcome?.urgent ? nothing : outcome?.text}</p>
    ${outcome?.urgent ? html`<p class="mistake" role="alert">${outcome.text}</p>` : nothing}
  </div>`;

export const drawWait = () =>
  engine.state === "ready"
    ? nothing
    : html`<p>${say("One moment: Face Up is still loading.")}</p>${drawProgress()}`;
