/** The page is one template over plain state: whoever changes the state calls `redraw`. */

const LONGEST_FRAME_MS = 50;

let draw = () => {};

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
}

export function redraw() {
  draw();
}

/** For work that must not hold up a move's frame. A hidden tab draws none, so the wait has a limit. */
export const afterFrame = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
