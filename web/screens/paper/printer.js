/**
 * What goes on paper when the browser prints. It is drawn as the browser says that it does, and
 * styled for paper alone, so the screen never depends on hearing that the print is over.
 */

import { html, nothing } from "lit-html";
import { redraw } from "../../base/redraw.js";

/** @type {unknown} */
let pages = null;
/** @type {{draw: () => unknown, life: AbortSignal} | null} */
let job = null;

export const hasJob = () => Boolean(job && !job.life.aborted);

/**
 * @param {() => unknown} draw called for each print. It may give nothing, if it is not ready
 * @param {AbortSignal} life some browsers print long after they are asked, and some print twice
 */
export function setJob(draw, life) {
  job = { draw, life };
}

export const drawPaper = () => (pages ? html`<main class="paper">${pages}</main>` : nothing);

/** @param {() => unknown} drawOwn the screen's own sheet, if it has one */
export function watchPrinter(drawOwn) {
  /** @param {boolean} prints */
  function follow(prints) {
    if (!prints && !pages) return;
    pages = prints && ((hasJob() && job?.draw()) || drawOwn());
    redraw();
  }
  // Browsers differ in which of these they send.
  matchMedia("print").addEventListener("change", ({ matches }) => follow(matches));
  addEventListener("beforeprint", () => follow(true));
  for (const name of ["afterprint", "click"]) addEventListener(name, () => follow(false), true);
}
