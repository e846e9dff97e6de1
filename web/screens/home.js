/**
 * @import { Game, Result, Screen } from "../types.js"
 * @typedef {{title: string, name: string, result: Result}} Unfinished
 * @typedef {object} Home
 * @property {string} today
 * @property {Record<Game, {result: Result | null, streak: number}>} dailies
 * @property {Unfinished[]} unfinished
 */
import { html, nothing } from "lit-html";
import { cardFace } from "../boards/card.js";
import { call, ready } from "../engine/client.js";
import { today, untilTomorrow } from "../shell/clock.js";
import { icon, stars } from "../shell/icons.js";
import { notifyOnce } from "../shell/notices.js";
import { offline } from "../shell/offline.js";
import { site } from "../site.js";
import { readLocal, writeLocal } from "../storage/local.js";
import { load } from "../storage/records.js";
import { openNewGame } from "./new-game.js";
import { asked, gameList, opening } from "./page.js";
import { drawProgress } from "./waiting.js";

const UNFINISHED_AT_FIRST = 3;
const TILES = {
  fourteen: { cards: ["9S", "5H"], blurb: "Pair off the deck" },
  puzzle: { cards: ["QD", "KD", "AD"], blurb: "Swap to the target" },
  classic: { cards: ["JC", "JH"], blurb: "One card at a time" },
};
const PLACES = /** @type {const} */ ([
  ["calendar", "Calendar"],
  ["statistics", "Statistics"],
  ["help", "Help"],
  ["settings", "Settings"],
]);

/** @param {Result} result */
const resultLine = ({ text, stars: earned, done }) =>
  html`${earned === null ? (done ? icon("check") : nothing) : stars(earned)}${text}`;

/**
 * @param {[Game, string]} entry
 * @param {Home | null} home
 */
function dailyTile([game, title], home) {
  const { result = null, streak = 0 } = home?.dailies[game] ?? {};
  const verb = result ? (result.done ? "View" : "Resume") : "Play";
  return html`<a class="daily" href=${result?.link ?? `#/${game}/${today()}`} @click=${opening(result)}>
    <span class="fan">${TILES[game].cards.map(cardFace)}</span>
    <span class="about">
      <b>${title}</b>
      <span>${result ? resultLine(result) : TILES[game].blurb}</span>
      ${streak ? html`<span class="streak">${icon("streak")}${streak} day streak</span>` : nothing}
    </span>
    <span class="pill ${result?.done ? "" : "primary"}">${verb}</span>
  </a>`;
}

/** @param {Unfinished} game */
const unfinishedRow = ({ title, name, result }) =>
  html`<button @click=${opening(result)}>
    <span><b>${title}</b> ${name}</span><small>${resultLine(result)}</small>
  </button>`;

/** @param {Unfinished[]} games */
function drawUnfinished(games) {
  const [first, rest] = [games.slice(0, UNFINISHED_AT_FIRST), games.slice(UNFINISHED_AT_FIRST)];
  if (!first.length) return nothing;
  return html`<section>
    <h2>In progress</h2>
    <div class="menu">${first.map(unfinishedRow)}</div>
    ${
      rest.length
        ? html`<details>
            <summary>${rest.length} more</summary>
            <div class="menu">${rest.map(unfinishedRow)}</div>
          </details>`
        : nothing
    }
  </section>`;
}

/** @param {Home | null} home */
function drawHome(home) {
  const date = new Date().toLocaleDateString("en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
  });
  return html`<main class="page home">
    <header class="masthead">
      <h1 tabindex="-1">Face Up</h1>
      <p>${date}</p>
    </header>
    <section>
      <h2>Today <small>New deals in ${untilTomorrow()}</small></h2>
      <div class="dailies">${gameList.map((entry) => dailyTile(entry, home))}</div>
    </section>
    <section>
      <h2>New game</h2>
      <div class="thirds">
        ${gameList.map(([game, title]) => html`<button @click=${() => openNewGame(game)}>${title}</button>`)}
      </div>
    </section>
    ${drawUnfinished(home?.unfinished ?? [])}
    <nav class="controls" aria-label="More">
      ${PLACES.map(([place, label]) => html`<a href="#/${place}">${icon(place)}${label}</a>`)}
    </nav>
    <p class="offline">${offline.ready ? html`${icon("check")}Ready to play offline` : nothing}</p>
    ${drawProgress()}
  </main>`;
}

/** @returns {Screen} */
export function homeScreen() {
  const home = asked(async (signal) => {
    // Reading years of games waits for the engine, so that it never slows the start.
    await ready;
    const found = await call("home", { stored: await load(), today: today() }, { signal });
    if (found.trouble) notifyOnce("records", { text: found.trouble, urgent: true });
    writeLocal("home", { ...found, version: site.version });
    return /** @type {Home} */ (found);
  });
  const last = readLocal("home");
  if (last?.version === site.version) home.value = last;
  return {
    title: () => "",
    draw: () => drawHome(home.value?.today === today() ? home.value : null),
    refresh: home.refresh,
    leave: home.leave,
  };
}
