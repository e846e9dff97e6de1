/**
 * @import { Line, Result, ResultLabel, Unfinished, Yesterday } from "../engine/boundary.js"
 * @import { Game } from "../engine/site.js"
 * @import { DraftedGame } from "../play/drafted-games.js"
 * @import { Screen } from "./kit/screen.js"
 * @typedef {ReturnType<typeof lastHome> & {drafted: DraftedGame[], isLast: boolean}} Shown as the
 *   engine has it now, or as it last did, with the games that it has yet to see
 */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { isInstalled } from "../base/browser.js";
import { now, today, untilTomorrow } from "../base/clock.js";
import { longDayName } from "../base/dates.js";
import { go } from "../base/router.js";
import { cardFace } from "../boards/kit/card.js";
import { icon, stars } from "../boards/kit/icons.js";
import { call } from "../engine/client.js";
import { engine } from "../engine/lifecycle.js";
import { site } from "../engine/site.js";
import { commas, inWords, phrase, pluralPhrase, say, sentences } from "../language/say.js";
import { precomputedAt } from "../play/dailies.js";
import { draftedGames } from "../play/drafted-games.js";
import { hasGames } from "../storage/backup.js";
import { dealLink } from "../storage/choices.js";
import { putAway, setsOnHome } from "../storage/group.js";
import { recordOf, save } from "../storage/records.js";
import { confirmFirst } from "../ui/dialog.js";
import { afterAgreeing, signOf } from "../ui/help-sign.js";
import { showError, toast } from "../ui/notices.js";
import { offline, recheckOffline } from "../ui/offline.js";
import { drawSwitch } from "../ui/players.js";
import { openShare } from "../ui/share.js";
import { offerToPersist, tellOfRisk } from "../ui/storage-notices.js";
import { streakLength } from "../ui/streak.js";
import { drawWayOut } from "../ui/way-out.js";
import { drawCopiedLink, drawWelcome } from "./kit/installed.js";
import { lastHome, rememberHome } from "./kit/last-home.js";
import { openNewGame } from "./kit/new-game.js";
import { asked } from "./kit/page.js";
import { askedOfResults, groupForHome, opening } from "./kit/results.js";
import { drawProgress } from "./kit/waiting.js";

const UNFINISHED_AT_FIRST = 3;
const TO_BE_SCORED = phrase("Scored once the game has loaded");
const GAMES = site.games.filter((game) => game.on_home);
const PLACES = /** @type {const} */ ([
  // Translators: These four stand side by side on a phone.
  ["calendar", phrase("Calendar")],
  ["statistics", phrase("Statistics")],
  ["help", phrase("Help")],
  ["settings", phrase("Settings")],
]);

/** @param {Result} row */
const isPlayed = ([, , , , , status]) => status !== "seen";

/** @param {ResultLabel} result */
const resultLine = ({ text, stars: earned, done }) =>
  html`${earned === null ? (done ? icon("check") : nothing) : stars(earned)}${inWords(text)}`;

/**
 * @param {Game} game
 * @param {Shown} home
 */
function dailyTile(game, home) {
  const { result, remark } = home.dailies[game.id];
  const link = result?.link ?? dealLink(game, today());
  const drafted = result?.done ? undefined : home.drafted.find((one) => one.link === link);
  const [id, isDone] = drafted ? [drafted.id, drafted.isOver] : [result?.id, result?.done];
  const teaser = id ? null : precomputedAt(link)?.teaser;
  const line = result ? resultLine(result) : inWords(remark ?? game.blurb);
  // Translators: The button of a daily.
  const verb = id ? (isDone ? say("View") : say("Resume")) : say("Play");
  return html`<a class="daily" href=${link} @click=${opening(link, { attempt: id })}>
    <span class="fan">${game.emblem.map((face) => cardFace({ face }))}</span>
    <span class="about">
      <b>${inWords(game.title)}</b>
      <span>${teaser ? html`<span class="level">${inWords(teaser)}</span>` : nothing}${drafted ? inWords(TO_BE_SCORED) : line}</span>
    </span>
    <span class="pill ${isDone ? "" : "primary"}">${verb}</span>
  </a>`;
}

/** @param {Shown} home */
function drawStreak({ streak: { days, ended, is_kept }, dailies, drafted, isLast }) {
  const hasPlayedSince =
    drafted.some(({ isDaily }) => isDaily) ||
    Object.values(dailies).some(({ result }) => result?.done);
  const anew = ended
    ? inWords(
        pluralPhrase(
          "Your last streak was {count} day. Finish any daily to start another",
          "Your last streak was {count} days. Finish any daily to start another",
          ended,
        ),
      )
    : say("Finish any daily to start a streak");
  const aim = days ? say("Finish any daily today to keep it") : anew;
  const isToCount = isLast && hasPlayedSince;
  return html`<p class="streak ${is_kept ? "kept" : ""}">
    ${icon("streak")}${days ? html`<b>${streakLength(days)}</b>` : nothing}${is_kept ? nothing : html`<span>${isToCount ? say("Your streak is counted once the game has loaded") : aim}</span>`}
  </p>`;
}

/** @param {Line} line */
const friendsRow = ({ text, detail, link }) =>
  html`<a href=${link}><b><bdi>${inWords(text)}</bdi></b><small>${inWords(detail)}</small></a>`;

/** @param {Yesterday} day */
const yesterdayRow = ({ title, text, link, id, topic, helps, is_finished }) =>
  html`<button title=${signOf({ helps })} @click=${() => afterAgreeing({ helps: helps && !is_finished }, () => go(link, { attempt: id, topic }))}>
    <small>${inWords(title)}</small><b data-helps=${signOf({ helps })}>${inWords(text)}</b>
  </button>`;

/** @param {Shown} home */
const drawNews = ({ friends, yesterday }) =>
  friends || yesterday
    ? html`<div class="menu news">${friends ? friendsRow(friends) : nothing}${yesterday ? yesterdayRow(yesterday) : nothing}</div>`
    : nothing;

/**
 * What was last drawn may lack a result, so it only holds the button's place.
 *
 * @param {Shown} home
 * @param {() => Shown} latest
 */
const drawSharing = ({ shares, isLast }, latest) =>
  shares.length
    ? html`<button class="pill share-day" ?disabled=${isLast} @click=${() => openShare(() => latest().shares)}>
        ${icon("share")}${shares[0].id === "today" ? say("Share today's results") : say("Share yesterday's results")}
      </button>`
    : nothing;

/** @param {Line} set */
function setRow({ text, detail, link }) {
  function onPress() {
    putAway(link);
    toast(say("Put away. It is still under Standings."));
  }
  return html`<div class="going">
    <a href=${link}><b><bdi>${inWords(text)}</bdi></b><small>${inWords(detail)}</small></a>
    <button class="round" aria-label=${say("Put away {set}", { set: text })} @click=${onPress}>${icon("close")}</button>
  </div>`;
}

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
 * @param {unknown} [above]
 */
const unfinishedRows = (games, onGivenUp, above) =>
  html`<div class="menu">
    ${above}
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

/** @param {DraftedGame} game */
const draftedRow = ({ link, id, title, name }) =>
  html`<div class="going">
    <button @click=${opening(link, { attempt: id })}>
      <span><b>${inWords(title)}</b> ${inWords(name)}</span><small>${inWords(TO_BE_SCORED)}</small>
    </button>
  </div>`;

/**
 * @param {Shown} home
 * @param {() => void} onGivenUp
 */
function drawUnfinished(home, onGivenUp) {
  const onTiles = GAMES.map(
    (game) => home.dailies[game.id].result?.link ?? dealLink(game, today()),
  );
  const drafted = home.drafted.filter(({ link }) => !onTiles.includes(link));
  const games = home.unfinished.filter(({ deal }) => !drafted.some(({ link }) => link === deal));
  const [first, rest] = [games.slice(0, UNFINISHED_AT_FIRST), games.slice(UNFINISHED_AT_FIRST)];
  const sets = home.sets.filter(({ link }) => setsOnHome().includes(link));
  const above = [...sets.map(setRow), ...drafted.map(draftedRow)];
  if (!first.length && !above.length) return nothing;
  return html`<section>
    <h2>${say("In progress")}</h2>
    ${unfinishedRows(first, onGivenUp, above)}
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
 * @param {() => Shown} shown
 * @param {() => void} refresh
 * @param {boolean} isEmptyApp
 */
function drawHome(shown, refresh, isEmptyApp) {
  const home = shown();
  return html`<main class="page home" aria-busy=${home.isLast && engine.state === "ready"}>
    <header class="masthead">
      <h1 tabindex="-1">Face Up</h1>
      <p>${longDayName(today())}</p>
      ${drawStreak(home)} ${drawSwitch()}
    </header>
    ${isEmptyApp ? drawWelcome() : nothing}
    <section>
      <h2>${say("Today")} <small>${untilTomorrow()}</small></h2>
      <div class="dailies">${GAMES.map((game) => dailyTile(game, home))}</div>
      ${drawNews(home)} ${drawSharing(home, shown)}
    </section>
    ${drawUnfinished(home, refresh)}
    <section>
      <h2>${say("New game")}</h2>
      <div class="thirds">
        ${GAMES.map((game) => html`<button @click=${() => openNewGame(game)}>${inWords(game.title)}</button>`)}
      </div>
    </section>
    <a class="to-learn" href=${home.learn?.link ?? "#/learn"}>
      ${icon("learn")}<span><b>${say("Learn")}</b> <small>${home.learn ? inWords(home.learn.text) : say("Lessons and puzzles")}</small></span>${icon("next")}
    </a>
    ${isEmptyApp ? nothing : drawCopiedLink()}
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
    const held = { ...stored, group: await groupForHome(), today: today() };
    const found = await call("home", held, { signal });
    rememberHome(found);
    if (Object.keys(stored.rows).length) offerToPersist();
    if (Object.values(stored.rows).some((rows) => rows.some(isPlayed)))
      tellOfRisk(found.streak.days);
    return found;
  });
  const drafted = asked(draftedGames);
  const isEmptyApp = asked(async () => isInstalled && !(await hasGames()));
  /** @returns {Shown} */
  const shown = () =>
    home.value?.today === today()
      ? { ...home.value, drafted: [], isLast: false }
      : { ...lastHome(), drafted: drafted.value ?? [], isLast: true };
  return {
    title: () => "",
    draw: () => drawHome(shown, home.refresh, Boolean(isEmptyApp.value)),
    refresh() {
      home.refresh();
      if (isEmptyApp.value) isEmptyApp.refresh();
      if (engine.state !== "ready") drafted.refresh();
    },
    leave: home.leave,
  };
}
