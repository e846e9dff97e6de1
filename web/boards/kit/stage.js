/**
 * Tells the style sheet how much room the board has. Container queries could, but Chromium then
 * styles every card again whenever the text around the board changes.
 */

const WIDE_RATIO = 1.7;

const observer = new ResizeObserver(([{ target, contentRect }]) => {
  const { width, height } = contentRect;
  /** @type {HTMLElement} */ (target).style.cssText = `--stage-w:${width}px;--stage-h:${height}px`;
  target.toggleAttribute("data-wide", width > WIDE_RATIO * height);
});

/** @param {Element | undefined} stage undefined when the board leaves the page */
export function watchStage(stage) {
  observer.disconnect();
  if (stage) observer.observe(stage);
}
