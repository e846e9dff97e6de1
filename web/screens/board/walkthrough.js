/**
 * What a walkthrough adds above the board: the cases of a proof, or a graph.
 *
 * @import { Cases, StepView } from "../../engine/boundary.js"
 */

import { html, nothing, svg } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { icon } from "../../boards/kit/icons.js";
import { stat } from "../../boards/kit/stats.js";
import { inWords, say } from "../../language/say.js";
import { prose } from "../../ui/prose.js";

/** @param {Cases} cases */
export function drawCases({ heading, labels, current, failed }) {
  /** @param {Element | undefined} item */
  const bringIn = (item) =>
    requestAnimationFrame(() => item?.scrollIntoView({ block: "nearest", inline: "nearest" }));
  return html`<ul class="cases" aria-label=${say("Cases")} tabindex="0">
    ${inWords(heading) ? html`<li>${prose(heading)}</li>` : nothing}
    ${labels.map(
      (label, at) =>
        html`<li data-case ?data-failed=${at < failed} aria-current=${at === current} ${ref(at === current ? bringIn : undefined)}>
          ${at < failed ? html`${icon("check")}<span class="unseen">${say("Ruled out:")} </span>` : nothing}${prose(label)}
        </li>`,
    )}
  </ul>`;
}

/**
 * Each figure now, around a graph of them so far.
 *
 * @param {StepView} stepView
 */
export function drawTraces({ traces, step, count }) {
  const [first, ...rest] = traces.map(({ label, values }) => stat(label, values[step]));
  const paths = traces.map(({ values }) => {
    const most = Math.max(...values, 1);
    const points = values.slice(0, step + 1).map((value, at) => `${at} ${1 - value / most}`);
    return svg`<path d=${`M${points.join("L")}`} />`;
  });
  const graph = html`<svg class="traces" viewBox="0 -0.05 ${count - 1} 1.1" preserveAspectRatio="none" aria-hidden="true">${paths}</svg>`;
  return [first, graph, rest];
}
