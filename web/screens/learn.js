/**
 * A game's course: its chapters, and then practice without end.
 *
 * @import { ChapterRow, CourseProgress, DrillProgress } from "../engine/boundary.js"
 * @import { Game } from "../engine/site.js"
 * @import { Screen } from "./kit/screen.js"
 */

import { html, nothing } from "lit-html";
import { today } from "../base/clock.js";
import { goInstead } from "../base/router.js";
import { icon } from "../boards/kit/icons.js";
import { call } from "../engine/client.js";
import { presetsOf } from "../engine/site.js";
import { inWords, say, withFullStop } from "../language/say.js";
import { recordOf } from "../storage/records.js";
import { drawFigures } from "../ui/charts.js";
import { drawLead } from "./group/set.js";
import { openNewGame } from "./kit/new-game.js";
import { gameTabs, page } from "./kit/page.js";
import { askedOfResults, dealsBeginning, dealsOfCourse } from "./kit/results.js";
import { drawProgress, loadingWords } from "./kit/waiting.js";

const waiting = () => html`<p class="quiet centred">${loadingWords()}</p>${drawProgress()}`;

/**
 * @param {ChapterRow} chapter
 * @param {number} index
 */
const chapterRow = ({ title, detail, link, done }, index) =>
  html`<a class="lesson ${done ? "done" : ""}" href=${link}>
    <span class="number" aria-hidden="true">${done ? icon("check") : index + 1}</span>
    <span><b>${inWords(title)}</b><small>${inWords(detail)}</small>${done ? html`<span class="unseen">${say("Done")}</span>` : nothing}</span>
  </a>`;

/** @param {Game} game */
const drawEndless = (game) =>
  html`<section class="panel">
    <h2>${inWords(game.title)}</h2>
    <p class="quiet">${withFullStop(game.blurb)}</p>
    <button class="pill wide" @click=${() => openNewGame(game)}>${say("New game")}</button>
  </section>`;

/**
 * @param {Game} game
 * @param {DrillProgress} practice
 */
const drawDrills = (game, { blurb, figures, themes, misses }) => html`
  <section class="panel drills">
    <h2>${say("Drills")}</h2>
    <p class="quiet">${inWords(blurb)}</p>
    ${drawFigures(figures)}
    <a class="pill wide" href="#/drill/${game.id}">${say("Next drill")}</a>
    ${
      themes.length
        ? html`<h3>${say("Right first time, by theme")}</h3>
            <dl>${themes.map(({ label, value }) => html`<dt>${inWords(label)}</dt><dd>${inWords(value)}</dd>`)}</dl>`
        : nothing
    }
  </section>
  ${
    misses.length
      ? html`<section class="course">
          <h2>${say("Drills to try again")}</h2>
          <div class="menu">${misses.map(({ name, link }) => html`<a href=${link}>${inWords(name)}</a>`)}</div>
        </section>`
      : nothing
  }
`;

/**
 * @param {Game} game
 * @param {CourseProgress} progress
 */
const drawCourse = (game, { lead, chapters, drills }) => html`
  ${lead ? drawLead(lead) : nothing}
  <section class="course" aria-label=${say("Chapters")}>
    <div class="menu">${chapters.map(chapterRow)}</div>
  </section>
  ${drills ? drawDrills(game, drills) : presetsOf(game).map(drawEndless)}
  <p class="quiet centred"><a href="#/help/${game.id}">${say("Rules and strategy")}</a></p>
`;

/**
 * @param {Game} game
 * @returns {Screen}
 */
export function learnScreen(game) {
  const progress = askedOfResults(
    (stored, signal) =>
      call("course_progress", { ...stored, game: game.id, today: today() }, { signal }),
    ...dealsOfCourse(game),
  );
  return {
    title: () => say("Learn"),
    draw: () =>
      page(say("Learn"), [
        gameTabs(game, (other) => `#/learn/${other}`),
        progress.value ? drawCourse(game, progress.value) : waiting(),
      ]),
    refresh: progress.refresh,
    leave: progress.leave,
  };
}

/**
 * It gives way to the drill that it finds, so that Back never makes another.
 *
 * @param {Game} game
 * @returns {Screen}
 */
export function drillScreen(game) {
  const { leave } = askedOfResults(
    async (stored, signal) => {
      const found = await call(
        "course_progress",
        { ...stored, game: game.id, today: today() },
        { signal },
      );
      const lost = await Promise.all(found.drills?.sources.map(recordOf) ?? []);
      const wish = { rows: stored.rows, game: game.id, lost, chance: Math.random() };
      goInstead(await call("next_drill", wish, { signal, dataFile: found.drills?.data_files }));
      return found;
    },
    dealsBeginning(game.id, ""),
  );
  return { title: () => say("Drill"), draw: () => page(say("Drill"), waiting()), leave };
}
