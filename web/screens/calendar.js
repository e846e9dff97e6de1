/**
 * @import { Game, Result, Screen } from "../types.js"
 * @typedef {{date: string, name: string, link: string, result: Result | null}} Day
 * @typedef {{title: string, previous: string | null, next: string | null, blanks: number, days: Day[]}} Month
 */
import { html, nothing } from "lit-html";
import { call } from "../engine/client.js";
import { today, untilTomorrow } from "../shell/clock.js";
import { icon, stars } from "../shell/icons.js";
import { load } from "../storage/records.js";
import { asked, gameTabs, opening, page } from "./page.js";
import { drawProgress } from "./waiting.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** @param {Day} day */
function drawDay({ date, name, link, result }) {
  const number = Number(date.slice(8));
  if (date > today() && !result) return html`<span class="day to-come">${number}</span>`;
  return html`<a
    class="day ${result ? (result.done ? "done" : "begun") : ""}"
    href=${result?.link ?? link}
    @click=${opening(result)}
    aria-current=${date === today() ? "date" : nothing}
  >
    <span aria-hidden="true">${number}</span>
    <span class="unseen">${name}, ${result?.text ?? "not played"}</span>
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
      ? html`<a class="round" href="#/calendar/${game}/${month}" aria-label=${label}>${icon(picture)}</a>`
      : html`<span class="round"></span>`;
  return html`
    <div class="month-head">
      ${turn(previous, "Previous month", "back")}
      <h2>${title}</h2>
      ${turn(next, "Next month", "next")}
    </div>
    <div class="month">
      ${WEEKDAYS.map((weekday) => html`<span class="weekday" aria-hidden="true">${weekday}</span>`)}
      ${Array.from({ length: blanks }, () => html`<span></span>`)} ${days.map(drawDay)}
    </div>
    <p class="quiet centred">
      New deals in ${untilTomorrow()}. A daily adds to your streak if you begin it on its day.
    </p>
  `;
}

/**
 * @param {Game} game
 * @param {string} month such as "2027-01"
 * @returns {Screen}
 */
export function calendarScreen(game, month) {
  const shown = asked(async (signal) => {
    const stored = await load(`#/${game}/${month}-01`, `#/${game}/${month}-32`);
    return /** @type {Month} */ (
      await call("month", { stored, game, first: `${month}-01` }, { signal })
    );
  });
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
