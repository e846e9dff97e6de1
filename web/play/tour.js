/**
 * What a tour adds to the game screen: a legend, and a strip of the moves.
 *
 * @import { Frame, Key } from "../engine/boundary.js"
 */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** @param {Key[]} keys */
export const drawLegend = (keys) =>
  html`<ul class="legend" aria-label="Legend">
    ${keys.map(({ kind, label }) => html`<li><i data-kind=${kind}></i>${label}</li>`)}
  </ul>`;

/**
 * The moves are too narrow to be buttons, so one slider lies over them all.
 *
 * @param {Frame} frame
 * @param {(stop: number) => void} goTo
 */
export function drawStrip({ strip, stop, place }, goTo) {
  const current = strip[stop - 1];
  return html`<div class="strip" .style=${`--moves:${strip.length}`}>
    ${strip.map(({ kind }, at) => html`<span ?data-current=${at === stop - 1}><i data-kind=${kind}></i></span>`)}
    <input
      type="range"
      min="1"
      max=${strip.length}
      aria-label="Moves"
      aria-valuetext=${current ? `${place}, ${current.label}` : place}
      .value=${live(String(stop))}
      @input=${(/** @type {Event} */ event) => goTo(Number(Object(event.target).value))}
      @click=${(/** @type {Event} */ event) => current || goTo(Number(Object(event.target).value))}
    />
  </div>`;
}
