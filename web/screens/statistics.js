/**
 * @import { Figure, Screen } from "../types.js"
 * @import { Chart } from "./charts.js"
 * @typedef {{title: string, figures: Figure[], charts: Chart[]}} Section
 */
import { html } from "lit-html";
import { call } from "../engine/client.js";
import { today } from "../shell/clock.js";
import { notifyOnce } from "../shell/notices.js";
import { load } from "../storage/records.js";
import { drawChart, drawFigures } from "./charts.js";
import { asked, page } from "./page.js";
import { drawProgress } from "./waiting.js";

/** @param {Section} section */
const drawSection = ({ title, figures, charts }) =>
  html`<section class="panel" aria-label=${title}>
    <h2>${title}</h2>
    ${drawFigures(figures)} ${charts.map(drawChart)}
  </section>`;

/** @returns {Screen} */
export function statisticsScreen() {
  const sections = asked(async (signal) => {
    const found = await call("statistics", { stored: await load(), today: today() }, { signal });
    if (found.trouble) notifyOnce("records", { text: found.trouble, urgent: true });
    return /** @type {Section[]} */ (found.sections);
  });
  return {
    title: () => "Statistics",
    draw: () => page("Statistics", sections.value?.map(drawSection) ?? drawProgress()),
    refresh: sections.refresh,
    leave: sections.leave,
  };
}
