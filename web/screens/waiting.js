/** Loading, and the two ways that a screen can fail to appear. */
import { html, nothing } from "lit-html";
import { engine, retry } from "../engine/client.js";

export const drawProgress = () =>
  engine.state === "loading"
    ? html`<progress class="loading" aria-label="Loading the engine" .value=${engine.progress}></progress>`
    : nothing;

export const drawWaiting = () =>
  html`<main class="waiting">
    <h1 tabindex="-1">Face Up</h1>
    ${drawProgress()}
    <p>${engine.state === "loading" ? `Loading, ${Math.round(100 * engine.progress)}%` : "Dealing"}</p>
  </main>`;

export const drawFailure = () =>
  html`<main class="waiting">
    <h1 tabindex="-1">The engine could not start</h1>
    <p role="alert">${engine.failure}</p>
    <p>Your saved games are untouched.</p>
    <button class="pill primary" @click=${retry}>Retry</button>
  </main>`;

/**
 * @param {string} title
 * @param {string} cause
 */
export const drawRefusal = (title, cause) =>
  html`<main class="waiting">
    <h1 tabindex="-1">${title}</h1>
    <p role="alert">${cause}</p>
    <a class="pill primary" href="#/">Home</a>
  </main>`;
