/** Loading, and the two ways that a screen can fail to appear. */

import { html, nothing } from "lit-html";
import { stalled } from "../../engine/client.js";
import { engine, retry } from "../../engine/lifecycle.js";
import { say, sentences } from "../../language/say.js";

export const drawProgress = () =>
  engine.state === "loading"
    ? html`<progress class="loading" aria-label=${say("Loading")} .value=${engine.progress}></progress>`
    : nothing;

export function loadingWords() {
  const loading = say("The cards are on their way: {percent}%", {
    percent: Math.round(100 * engine.progress),
  });
  return { loading, ready: "", failed: say("The cards could not be dealt.") }[engine.state];
}

export const drawWaiting = () =>
  html`<main class="waiting">
    <h1 tabindex="-1">Face Up</h1>
    ${drawProgress()}
    <p>${loadingWords()}</p>
  </main>`;

/** What the engine lacks. It stays above the screen, which may still have cards to play. */
export function drawEngineTrouble() {
  const [missing] = stalled.values();
  if (engine.state !== "failed" && !missing) return nothing;
  const failed = engine.hasRun ? say("Face Up stopped.") : say("Face Up could not start.");
  return html`<aside class="notice" aria-label=${say("Trouble")}>
    <p role="alert">
      ${missing && engine.state !== "failed" ? sentences(missing, say("Face Up keeps trying.")) : sentences(failed, engine.failure, say("Your games are untouched."))}
    </p>
    ${engine.state === "failed" ? html`<button class="pill" @click=${retry}>${say("Retry")}</button>` : nothing}
  </aside>`;
}

/**
 * @param {string} title
 * @param {string} cause
 */
export const drawRefusal = (title, cause) =>
  html`<main class="waiting">
    <h1 tabindex="-1">${title}</h1>
    <p role="alert">${cause}</p>
    <a class="pill primary" href="#/">${say("Home")}</a>
  </main>`;

/** In place of a list of results. */
export const drawResultsToCome = () =>
  engine.state === "ready"
    ? nothing
    : html`<p class="quiet centred">${say("Your results show once the game has loaded.")}</p>${drawProgress()}`;
