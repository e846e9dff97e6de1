/**
 * @import { Home, HomeStreak, ResultLabel, Unfinished, Waiting, Yesterday } from "../engine/boundary.js"
 * @import { Game } from "../engine/site.js"
 * @import { Screen } from "./kit/screen.js"
 */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { now, today, untilTomorrow } from "../base/clock.js";
import { longDayName } from "../base/dates.js";
import { go } from "../base/router.js";
import { cardFace } from "../boards/kit/card.js";
import { icon, stars } from "../boards/kit/icons.js";
import { call } from "../engine/client.js";
import { site } from "../engine/site.js";
import { commas, inWords, phrase, say, sentences } from "../language/say.js";
import { precomputedAt } from "../play/dailies.js";
import { dealLink } from "../storage/choices.js";
import { offerToPersist } from "../storage/persist.js";
import { recordOf, save } from "../storage/records.js";
import { confirmFirst } from "../ui/dialog.js";
import { afterAgreeing, signOf } from "../ui/help-sign.js";
import { showError } from "../ui/notices.js";
import { offline, recheckOffline } from "../ui/offline.js";
import { openShare } from "../ui/share.js";
import { drawWayOut } from "../ui/way-out.js";
import { streakLength } from "./board/result-card.js";
import { lastHome, rememberHome } from "./kit/last-home.js";
import { openNewGame } from "./kit/new-game.js";
import { askedOfResults, opening } from "./kit/results.js";
import { drawProgress } from "./kit/waiting.js";

const UNFINISHED_AT_FIRST = 3;
const GAMES = site.games.filter((game) => game.on_home);
const PLACES = /** @type {const} */ ([
  // Translators: These four stand side by side on a phone.
  ["calendar", phrase("Calendar")],
  ["statistics", phrase("Statistics")],
  ["help", phrase("Help")],
  ["settings", phrase("Settings")],
]);

/** @param {ResultLabel} result */
const resultLine = ({ text, stars: earned, done }) =>
  html`${earned === null ? (done ? icon("check") : nothing) : stars(earned)}${inWords(text)}`;

/**
 * @param {Game} game
 * @param {Home} home
 */
function dailyTile(game, home) {
  const { result, remark } = home.dailies[game.id];
  const link = result?.link ?? dealLink(game, today());
  const teaser = result ? null : precomputedAt(link)?.teaser;
  // Translators: The button of a daily.
  const verb = result ? (result.done ? say("View") : say("Resume")) : say("Play");
  return html`<a class="daily" href=${link} @click=${opening(link, { attempt: result?.id })}>
    <span class="fan">${game.emblem.map((face) => cardFace({ face }))}</span>
    <span class="about">
      <b>${inWords(game.title)}</b>
      <span>${teaser ? html`<span class="level">${inWords(teaser)}</span>` : nothing}${result ? resultLine(result) : inWords(remark ?? game.blurb)}</span>
    </span>
    <span class="pill ${result?.done ? "" : "primary"}">${verb}</span>
  </a>`;
}

/** @param {HomeStreak} streak */
function drawStreak({ days, is_kept }) {
  const aim = days
    ? say("Finish any daily today to keep it")
    : say("Finish any daily to start a streak");
  return html`<p class="streak ${is_kept ? "kept" : ""}">
    ${icon("streak")}${days ? html`<b>${streakLength(days)}</b>` : nothing}${is_kept ? nothing : html`<span>${aim}</span>`}
  </p>`;
}

/** @param {Waiting} challenge */
const challengeRow = ({ text, title, name, link }) =>
  html`<a href=${link}><b><bdi>${inWords(text)}</bdi></b><small>${commas(title, name)}</small></a>`;

/** @param {Yesterday} day */
const yesterdayRow = ({ title, text, link, id, topic, helps }) =>
  html`<button title=${signOf({ helps })} @click=${() => afterAgreeing({ helps }, () => go(link, { attempt: id, topic }))}>
    <small>${inWords(title)}</small><b data-helps=${signOf({ helps })}>${inWords(text)}</b>
  </button>`;

/** @param {Home} home */
const drawNews = ({ challenges, yesterday }) =>
  challenges.length || yesterday
    ? html`<div class="menu news">${challenges.map(challengeRow)}${yesterday ? yesterdayRow(yesterday) : nothing}</div>`
    : nothing;

/** @param {Home} home */
const drawSharing = ({ shares }) =>
  shares.length
    ? html`<button class="pill share-day" @click=${() => openShare(() => shares)}>
        ${icon("share")}${shares[0].id === "today" ? say("Share today's results") : say("Share yesterday's results")}
      </button>`
    : nothing;

/**
 * @param {Unfinished} game
 * @param {() => void} onGivenUp
 */
function askToGiveUp({ deal, result, give_up }, onGivenUp) {
  async function giveUp() {
    const record = await recordOf({ id: result.id, deal });
    if (record) await save(await call("give_up", { record, now: now() }));
    onGivenUp();
  }
  confirmFirst(give_up, () => giveUp().catch(showError));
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
        <button @click=${opening(game.result.link, { attempt: game.result.id })}>
          <span><b>${inWords(game.title)}</b> ${inWords(game.name)}</span><small>${game.remark ? inWords(game.remark) : resultLine(game.result)}</small>
        </button>
        <button class="round" aria-label=${say("Give up {game}", { game: commas(game.title, game.name) })} @click=${() => askToGiveUp(game, onGivenUp)}>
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
    <h2>${say("In progress")}</h2>
    ${unfinishedRows(first, onGivenUp)}
    ${
      rest.length
        ? html`<details>
            <summary>${say("{number} more", { number: rest.length })}</summary>
            ${unfinishedRows(rest, onGivenUp)}
          </details>`
        : nothing
    }
  </section>`;
}

function offlineLine() {
  const { ready, problem, updateProblem } = offline;
  if (updateProblem) return sentences(say("A new version is held up."), updateProblem);
  if (ready) return html`${icon("check")}${say("Ready to play offline")}`;
  return problem ? sentences(say("Offline play is not set up yet."), problem) : nothing;
}

/**
 * @param {Home} home
 * @param {() => void} refresh
 */
function drawHome(home, refresh) {
  return html`<main class="page home">
    <header class="masthead">
      <h1 tabindex="-1">Face Up</h1>
      <p>${longDayName(today())}</p>
      ${drawStreak(home.streak)}
    </header>
    <section>
      <h2>${say("Today")} <small>${untilTomorrow()}</small></h2>
      <div class="dailies">${GAMES.map((game) => dailyTile(game, home))}</div>
      ${drawNews(home)} ${drawSharing(home)}
    </section>
    ${drawUnfinished(home.unfinished, refresh)}
    <section>
      <h2>${say("New game")}</h2>
      <div class="thirds">
        ${GAMES.map((game) => html`<button @click=${() => openNewGame(game)}>${inWords(game.title)}</button>`)}
      </div>
    </section>
    <a class="to-learn" href="#/learn">
      ${icon("learn")}<span><b>${say("Learn")}</b> <small>${say("Lessons and drills")}</small></span>${icon("next")}
    </a>
    <nav class="controls" aria-label=${say("More")}>
      ${PLACES.map(([place, label]) => html`<a href="#/${place}">${icon(place)}${inWords(label)}</a>`)}
    </nav>
    ${drawWayOut()}
    <p class="offline">${offlineLine()}</p>
    ${drawProgress()}
  </main>`;
}

/** @returns {Screen} */
export function homeScreen() {
  recheckOffline();
  const home = askedOfResults(async (stored, signal) => {
    const found = await call("home", { ...stored, today: today() }, { signal });
    rememberHome(found);
    if (Object.keys(stored.rows).length) offerToPersist();
    return found;
  });
  return {
    title: () => "",
    draw: () => drawHome(home.value?.today === today() ? home.value : lastHome(), home.refresh),
    refresh: home.refresh,
    leave: home.leave,
  };
}
