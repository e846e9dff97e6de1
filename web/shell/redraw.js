/** The page is one template over plain state: whoever changes the state calls `redraw`. */

let draw = () => {};

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
}

export function redraw() {
  draw();
}
