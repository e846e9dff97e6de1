/**
 * @import { Home, Standing, Unfinished } from "../engine/boundary.js"
 * @import { Game } from "../site.js"
 * @import { Screen } from "../types.js"
 */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { cardFace } from "../boards/kit/card.js";
import { call } from "../engine/client.js";
import { now, today, untilTomorrow } from "../shell/clock.js";
import { confirmFirst } from "../shell/dialog.js";
import { dealLink } from "../shell/games.js";
import { icon, stars } from "../shell/icons.js";
import { tell } from "../shell/notices.js";
import { offline, recheckOffline } from "../shell/offline.js";
import { openShare } from "../shell/share.js";
import { site } from "../site.js";
import { readLocal, writeLocal } from "../storage/local.js";
import { offerToPersist } from "../storage/persist.js";
import { recordOf, save } from "../storage/records.js";
import { openNewGame } from "./new-game.js";
import { askedOfResults, opening } from "./results.js";
import { drawProgress } from "./waiting.js";

const UNFINISHED_AT_FIRST = 3;
const GAMES = site.games.filter((game) => game.on_home);
const PLACES = /** @type {const} */ ([
  ["learn", "Learn"],
  ["calendar", "Calendar"],
  ["statistics", "Statistics"],
  ["help", "Help"],
  ["settings", "Settings"],
]);

/** @param {Standing} result */
const resultLine = ({ text, stars: earned, done }) =>
  html`${earned === null ? (done ? icon("check") : nothing) : stars(earned)}${text}`;

/**
 * @param {Game} game
 * @param {Home | null} home
 */
function dailyTile(game, home) {
  const { result = null, remark = null, streak = 0 } = home?.dailies[game.id] ?? {};
  const verb = result ? (result.done ? "View" : "Resume") : "Play";
  return html`<a class="daily" href=${result?.link ?? dealLink(game, today())} @click=${opening(result)}>
    <span class="fan">${game.emblem.map((face) => cardFace({ face }))}</span>
    <span class="about">
      <b>${game.title}</b>
      <span>${result ? resultLine(result) : (remark ?? game.blurb)}</span>
      ${streak ? html`<span class="streak">${icon("streak")}${streak} day streak</span>` : nothing}
    </span>
    <span class="pill ${result?.done ? "" : "primary"}">${verb}</span>
  </a>`;
}

/**
 * @param {Unfinished} game
 * @param {() => void} onGivenUp
 */
function askToGiveUp({ title, name, deal, result }, onGivenUp) {
  async function giveUp() {
    const record = await recordOf({ id: result.id, deal });
    if (record) await save(await call("give_up", { record, now: now() }));
    onGivenUp();
  }
  const text = `${title}, ${name}, leaves this list. Nothing is erased, and its deal still opens it where you stopped.`;
  const question = { title: "Give this game up?", text, agree: "Give up", decline: "Keep it" };
  confirmFirst(question, () => giveUp().catch(tell));
}

/**
 * @param {Unfinished[]} games
 * @param {() => void} onGivenUp
 */
const unfinishedRows = (games, onGivenUp) =>
  html`<div class="menu">
    ${repeat(
      games,
      ({ result }) => result.id,
      (game) => html`<div class="going">
        <button @click=${opening(game.result)}>
          <span><b>${game.title}</b> ${game.name}</span><small>${resultLine(game.result)}</small>
        </button>
        <button class="round" aria-label="Give up ${game.title}, ${game.name}" @click=${() => askToGiveUp(game, onGivenUp)}>
          ${icon("close")}
        </button>
      </div>`,
    )}
  </div>`;

/**
 * @param {Unfinished[]} games
 * @param {() => void} onGivenUp
 */
function drawUnfinished(games, onGivenUp) {
  const [first, rest] = [games.slice(0, UNFINISHED_AT_FIRST), games.slice(UNFINISHED_AT_FIRST)];
  if (!first.length) return nothing;
  return html`<section>
    <h2>In progress</h2>
    ${unfinishedRows(first, onGivenUp)}
    ${
      rest.length
        ? html`<details>
            <summary>${rest.length} more</summary>
            ${unfinishedRows(rest, onGivenUp)}
          </details>`
        : nothing
    }
  </section>`;
}

function offlineLine() {
  const { ready, problem, updateProblem } = offline;
  if (updateProblem) return `A new version is held up. ${updateProblem}`;
  if (ready) return html`${icon("check")}Ready to play offline`;
  return problem ? `Offline play is not set up yet. ${problem}` : nothing;
}

/**
 * @param {Home | null} home
 * @param {() => void} refresh
 */
function drawHome(home, refresh) {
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
      <div class="dailies">${GAMES.map((game) => dailyTile(game, home))}</div>
      ${home?.message ? html`<button class="pill share-day" @click=${() => openShare("Today's results", () => home.message)}>${icon("share")}Share today's results</button>` : nothing}
    </section>
    <section>
      <h2>New game</h2>
      <div class="thirds">
        ${GAMES.map((game) => html`<button @click=${() => openNewGame(game)}>${game.title}</button>`)}
      </div>
    </section>
    ${drawUnfinished(home?.unfinished ?? [], refresh)}
    <nav class="controls" aria-label="More">
      ${PLACES.map(([place, label]) => html`<a href="#/${place}">${icon(place)}${label}</a>`)}
    </nav>
    <p class="offline">${offlineLine()}</p>
    ${drawProgress()}
  </main>`;
}

/** @returns {Screen} */
export function homeScreen() {
  recheckOffline();
  const home = askedOfResults(async (stored, signal) => {
    const found = await call("home", { ...stored, today: today() }, { signal });
    writeLocal("home", { ...found, version: site.version });
    if (Object.keys(stored.rows).length) offerToPersist();
    return found;
  });
  const last = readLocal("home");
  if (last?.version === site.version) home.value = last;
  return {
    title: () => "",
    draw: () => drawHome(home.value?.today === today() ? home.value : null, home.refresh),
    refresh: home.refresh,
    leave: home.leave,
  };
}
