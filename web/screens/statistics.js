/**
 * @import { Section, Statistics } from "../engine/boundary.js"
 * @import { Screen } from "./kit/screen.js"
 */

import { html, nothing } from "lit-html";
import { today } from "../base/clock.js";
import { call } from "../engine/client.js";
import { gameNamed } from "../engine/site.js";
import { inWords, say } from "../language/say.js";
import { drawChart, drawFigures } from "../ui/charts.js";
import { page } from "./kit/page.js";
import { askedOfResults } from "./kit/results.js";
import { drawResultsToCome } from "./kit/waiting.js";

/** @param {Section} section */
const drawSection = ({ title, leading, figures, more, charts }) =>
  html`<section class="panel" aria-label=${inWords(title)}>
    <h2>${inWords(title)}</h2>
    ${leading.map(drawChart)} ${drawFigures(figures)}
    ${charts.length ? html`<details><summary>${say("More")}</summary>${more.length ? drawFigures(more) : nothing}${charts.map(drawChart)}</details>` : nothing}
  </section>`;

/** @param {Statistics} statistics */
const drawAll = ({ streak, sections }) => [
  html`<section class="panel" aria-label=${say("Streak")}>
    ${drawFigures(streak)}
    <p class="quiet centred">${say("Days in a row with any daily finished")}</p>
  </section>`,
  sections.map(drawSection),
];

/** @returns {Screen} */
export function statisticsScreen() {
  const found = askedOfResults(async (stored, signal) => {
    const all = await call("statistics", { ...stored, today: today() }, { signal });
    // A preset stays out of sight until one of its deals has been opened.
    const isShown = (/** @type {Section} */ { game }) =>
      !gameNamed(game).preset_of || stored.rows[game]?.length;
    return { ...all, sections: all.sections.filter(isShown) };
  });
  return {
    title: () => say("Statistics"),
    draw: () => page(say("Statistics"), found.value ? drawAll(found.value) : drawResultsToCome()),
    refresh: found.refresh,
    leave: found.leave,
  };
}
