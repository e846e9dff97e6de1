/**
 * @import { Day, Month } from "../engine/boundary.js"
 * @import { Game } from "../site.js"
 * @import { Screen } from "../types.js"
 */
import { html, nothing } from "lit-html";
import { call } from "../engine/client.js";
import { today, untilTomorrow } from "../shell/clock.js";
import { dealLink } from "../shell/games.js";
import { icon, stars } from "../shell/icons.js";
import { gameTabs, page } from "./page.js";
import { askedOfResults, opening } from "./results.js";
import { drawProgress } from "./waiting.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/**
 * @param {Game} game
 * @param {Day} day
 */
function drawDay(game, { date, name, result, kept }) {
  const number = Number(date.slice(8));
  if (date > today() && !result) return html`<span class="day to-come">${number}</span>`;
  return html`<a
    class="day ${result ? (result.done ? "done" : "begun") : ""}"
    href=${result?.link ?? dealLink(game, date)}
    @click=${opening(result)}
    aria-current=${date === today() ? "date" : nothing}
  >
    <span aria-hidden="true">${number}</span>
    <span class="unseen">${name}, ${result?.text ?? "not played"}${kept ? ", kept the streak" : ""}</span>
    ${kept ? icon("streak", "kept") : nothing}
    ${result?.stars == null ? html`<small aria-hidden="true">${result?.short}</small>` : stars(result.stars)}
  </a>`;
}

/**
 * @param {Game} game
 * @param {Month} month
 */
function drawMonth(game, { title, previous, next, blanks, days }) {
  /**
   * @param {string | null} month
   * @param {string} label
   * @param {"back" | "next"} picture
   */
  const turn = (month, label, picture) =>
    month
      ? html`<a class="round" href="#/calendar/${game.id}/${month}" aria-label=${label}>${icon(picture)}</a>`
      : html`<span class="round"></span>`;
  return html`
    <div class="month-head">
      ${turn(previous, "Previous month", "back")}
      <h2>${title}</h2>
      ${turn(next, "Next month", "next")}
    </div>
    <div class="month">
      ${WEEKDAYS.map((weekday) => html`<span class="weekday" aria-hidden="true">${weekday}</span>`)}
      ${Array.from({ length: blanks }, () => html`<span></span>`)} ${days.map((day) => drawDay(game, day))}
    </div>
    <p class="quiet centred">
      ${icon("streak", "kept")} A daily keeps your streak if you begin it on its day, or the day before, and
      finish it. New deals in ${untilTomorrow()}.
    </p>
  `;
}

/**
 * @param {Game} game
 * @param {string} month such as "2027-01"
 * @returns {Screen}
 */
export function calendarScreen(game, month) {
  const days = `#/${game.id}/${month}`;
  const shown = askedOfResults(
    (stored, signal) =>
      call("month", { ...stored, game: game.id, first: `${month}-01` }, { signal }),
    { index: "deal", first: `${days}-01`, last: `${days}-32` },
  );
  return {
    title: () => "Calendar",
    draw: () =>
      page("Calendar", [
        gameTabs(game, (other) => `#/calendar/${other}/${month}`),
        shown.value ? drawMonth(game, shown.value) : drawProgress(),
      ]),
    refresh: shown.refresh,
    leave: shown.leave,
  };
}
