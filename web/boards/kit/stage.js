/**
 * Tells the style sheet how much room the board has. Container queries could, but Chromium then
 * styles every card again whenever the text around the board changes.
 */

const WIDE_RATIO = 1.7;
const TALL_RATIO = 1.35;
/** Just over the least that the style sheet leaves a board. */
const SHORT_PX = 268;

/** @type {ResizeObserver | undefined} */
let observer;

/** @returns {DOMRect} the stage's box */
export function fitStage() {
  const stage = /** @type {HTMLElement} */ (document.querySelector(".stage"));
  const box = stage.getBoundingClientRect();
  stage.style.cssText = `--stage-w:${box.width}px;--stage-h:${box.height}px`;
  stage.toggleAttribute("data-wide", box.width > WIDE_RATIO * box.height);
  stage.toggleAttribute("data-tall", box.height > TALL_RATIO * box.width);
  document.body.toggleAttribute("data-short", box.height < SHORT_PX);
  return box;
}

/** @param {Element | undefined} stage undefined when the board leaves the page */
export function watchStage(stage) {
  observer ??= new ResizeObserver(([{ target }]) => target.isConnected && fitStage());
  observer.disconnect();
  if (stage) observer.observe(stage);
  else document.body.removeAttribute("data-short");
}
