/** Arrows between a board's spots. They are measured, so they suit any layout. */
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";

const BEND = 0.16;
const HEAD_PX = 9;

/** @typedef {{x: number, y: number}} Point */

/**
 * Where a line from the middle of a box toward a point comes near the box's edge.
 *
 * @param {DOMRect} box
 * @param {Point} toward
 * @returns {Point}
 */
function edgeOf({ x, y, width, height }, toward) {
  const [right, down] = [toward.x - x - width / 2, toward.y - y - height / 2];
  const share = 0.45 / Math.max(Math.abs(right) / width, Math.abs(down) / height, 0.45);
  return { x: x + width / 2 + right * share, y: y + height / 2 + down * share };
}

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function pathBetween(from, to) {
  const [start, end] = [from, to].map(({ x, y, width, height }) => ({
    x: x + width / 2,
    y: y + height / 2,
  }));
  const bend = {
    x: (start.x + end.x) / 2 + BEND * (end.y - start.y),
    y: (start.y + end.y) / 2 - BEND * (end.x - start.x),
  };
  const [tail, tip] = [edgeOf(from, bend), edgeOf(to, bend)];
  const heading = Math.atan2(tip.y - bend.y, tip.x - bend.x);
  const [left, right] = [heading - 0.5, heading + 0.5].map(
    (angle) => `${tip.x - HEAD_PX * Math.cos(angle)} ${tip.y - HEAD_PX * Math.sin(angle)}`,
  );
  return `M${tail.x} ${tail.y}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}M${left}L${tip.x} ${tip.y} ${right}`;
}

/**
 * @param {HTMLElement} layer it covers the board that it is in
 * @param {string[][]} pairs of keys
 */
function fill(layer, pairs) {
  const origin = layer.getBoundingClientRect();
  if (!origin.width) return; // It has left the page.
  /** @param {string} key */
  const boxOf = (key) => {
    const box = layer.parentElement?.querySelector(`[data-key="${key}"]`)?.getBoundingClientRect();
    return box && new DOMRect(box.x - origin.x, box.y - origin.y, box.width, box.height);
  };
  const ends = pairs.map((keys) => keys.map(boxOf));
  const shape = ends.map(([from, to]) => (from && to ? pathBetween(from, to) : "")).join("");
  for (const path of layer.querySelectorAll("path")) path.setAttribute("d", shape);
}

/** @param {string[][] | undefined} pairs */
export function drawArrows(pairs) {
  if (!pairs?.length) return nothing;
  // It reports once as soon as the board is laid out, and again whenever that changes size.
  const observer = new ResizeObserver(([{ target }]) =>
    fill(/** @type {HTMLElement} */ (target), pairs),
  );
  const watch = (/** @type {Element | undefined} */ layer) =>
    layer ? observer.observe(layer) : observer.disconnect();
  return html`<div class="arrows" aria-hidden="true" ${ref(watch)}><svg><path class="halo" /><path /></svg></div>`;
}
