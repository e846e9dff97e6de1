/**
 * @import { Day, Month, ResultLabel } from "../engine/boundary.js"
 * @import { Game } from "../engine/site.js"
 * @import { Screen } from "./kit/screen.js"
 */

import { html, nothing } from "lit-html";
import { today } from "../base/clock.js";
import { dayOf, firstWeekday, monthName, weekdayName } from "../base/dates.js";
import { icon, stars } from "../boards/kit/icons.js";
import { call } from "../engine/client.js";
import { site } from "../engine/site.js";
import { dayName } from "../language/locale.js";
import { commas, inWords, labelled, say, sentences, withFullStop } from "../language/say.js";
import { dealLink } from "../storage/choices.js";
import { drawFigures } from "../ui/charts.js";
import { gameTabs, page } from "./kit/page.js";
import { askedOfResults, dealsBeginning, opening } from "./kit/results.js";
import { drawRefusal, drawResultsToCome } from "./kit/waiting.js";

const WEEK = 7;
const GAMES = site.games.filter((game) => game.on_home);

/** @param {ResultLabel | undefined} result */
const stateOf = (result) => (result ? (result.done ? "done" : "begun") : "");

/** @param {ResultLabel} result */
const drawResult = ({ stars: earned, short }) => [
  earned === null ? nothing : stars(earned),
  inWords(short),
];

/**
 * A dot for each game, in the order of the tabs.
 *
 * @param {(game: string) => boolean} isDone
 */
const drawDots = (isDone) =>
  html`<span class="dots">${GAMES.map(({ id }) => html`<i class=${isDone(id) ? "done" : ""}></i>`)}</span>`;

/**
 * It has only the marks that the month has. A screen reader has them in each day's name.
 *
 * @param {Day[]} days
 */
function drawKey(days) {
  const finished = GAMES.filter(({ id }) => days.some(({ results }) => results[id]?.done));
  if (!finished.length) return nothing;
  return html`<ul class="month-key" aria-hidden="true">
    ${days.some(({ kept }) => kept) ? html`<li>${icon("streak", "kept")}${say("Counted for your streak")}</li>` : nothing}
    ${finished.map(({ id, title }) => html`<li>${drawDots((other) => other === id)}${say("{game} finished", { game: title })}</li>`)}
  </ul>`;
}

/**
 * @param {Game} game
 * @param {Day} day
 */
function spokenDay(game, { date, results, kept }) {
  const own = commas(
    dayName(date),
    results[game.id]?.text ?? say("not played"),
    kept && say("kept the streak"),
  );
  const others = site.games
    .filter(({ id }) => id !== game.id && results[id])
    .map(({ id, title }) => labelled(title, results[id].text));
  return sentences(...[own, ...others].map(withFullStop));
}

/**
 * @param {Game} game
 * @param {Day} day
 */
function drawDay(game, day) {
  const { date, results, kept } = day;
  const [number, result] = [Number(date.slice(8)), results[game.id]];
  if (date > today() && !result) return html`<span class="day to-come">${number}</span>`;
  const link = result?.link ?? dealLink(game, date);
  const isDone = (/** @type {string} */ id) => Boolean(results[id]?.done);
  return html`<a
    class="day ${stateOf(result)}"
    href=${link}
    @click=${opening(link, { attempt: result?.id, parent: location.hash })}
    aria-current=${date === today() ? "date" : nothing}
  >
    <span class="unseen">${spokenDay(game, day)}</span>
    <span class="date" aria-hidden="true">${number}${kept ? icon("streak", "kept") : nothing}</span>
    <span class="result" aria-hidden="true">${result ? drawResult(result) : nothing}</span>
    ${GAMES.some(({ id }) => isDone(id)) ? drawDots(isDone) : nothing}
  </a>`;
}

/**
 * @param {Game} game
 * @param {Month} month
 */
function drawMonth(game, { days, totals, unplayed }) {
  const [year, month] = days[0].date.split("-").map(Number);
  const blanks = (new Date(days[0].date).getUTCDay() - firstWeekday() + WEEK) % WEEK;
  const week = Array.from({ length: WEEK }, (_, day) => dayOf(year, month, 1 + day - blanks));
  const link = dealLink(game, unplayed ?? "");
  return html`
    <div class="month">
      ${week.map((day) => html`<span class="weekday" aria-hidden="true">${weekdayName(day)}</span>`)}
      ${Array.from({ length: blanks }, () => html`<span></span>`)} ${days.map((day) => drawDay(game, day))}
    </div>
    ${drawKey(days)}
    <section class="panel totals" aria-label=${say("The month's totals")}>
      ${drawFigures(totals)}
      ${unplayed ? html`<a class="pill primary wide" href=${link} @click=${opening(link, { parent: location.hash })}>${say("Play {day}", { day: dayName(unplayed) })}</a>` : nothing}
    </section>
  `;
}

/**
 * @param {Game} game
 * @param {number} year
 * @param {number} month
 */
function drawHead(game, year, month) {
  /**
   * @param {number} months
   * @param {string} label
   * @param {"back" | "next"} picture
   */
  function turn(months, label, picture) {
    const other = dayOf(year, month + months, 1).slice(0, 7);
    return isMonth(other)
      ? html`<a class="round" href="#/calendar/${game.id}/${other}" aria-label=${label} data-stays=${picture}>${icon(picture)}</a>`
      : html`<span class="round"></span>`;
  }
  return html`<div class="month-head">
    ${turn(-1, say("Previous month"), "back")}
    <h2>${monthName(dayOf(year, month, 1))}</h2>
    ${turn(1, say("Next month"), "next")}
  </div>`;
}

/** @param {string} text */
function isMonth(text) {
  const year = Number(/^(\d{4})-(?:0[1-9]|1[0-2])$/.exec(text)?.[1]);
  return year >= site.first_year && year <= site.last_year;
}

/**
 * @param {Game} game
 * @param {string} month such as "2027-01"
 * @returns {Screen}
 */
export function calendarScreen(game, month) {
  const title = () => say("Calendar");
  if (!isMonth(month)) {
    const span = say("The calendar runs from {first} to {last}.", {
      first: String(site.first_year),
      last: String(site.last_year),
    });
    return { title, draw: () => drawRefusal(say("There is no such month"), span) };
  }
  const [year, number] = month.split("-").map(Number);
  const wanted = { game: game.id, first: `${month}-01` };
  const shown = askedOfResults(
    (stored, signal) => call("month", { ...stored, ...wanted, today: today() }, { signal }),
    ...site.games.map(({ id }) => dealsBeginning(id, `${month}-`)),
  );
  return {
    title,
    draw: () =>
      page(say("Calendar"), [
        gameTabs(game, (other) => `#/calendar/${other}/${month}`),
        drawHead(game, year, number),
        shown.value ? drawMonth(game, shown.value) : drawResultsToCome(),
      ]),
    refresh: shown.refresh,
    leave: shown.leave,
  };
}
