/** The time that a board is on screen. The wall clock plays no part, so setting it changes nothing. */
export class Stopwatch {
  /** @type {number | null} */ #since = null;
  #counted = 0;
  #hasBoard;

  /** @param {() => boolean} hasBoard */
  constructor(hasBoard) {
    this.#hasBoard = hasBoard;
  }

  /** Start or stop, as the board has come or gone. */
  check() {
    const moment = performance.now();
    if (this.#since !== null) this.#counted += moment - this.#since;
    this.#since = this.#hasBoard() && !document.hidden ? moment : null;
  }

  /** The whole milliseconds since the last lap. */
  lap() {
    this.check();
    const lap = Math.floor(this.#counted);
    this.#counted -= lap;
    return lap;
  }
}
