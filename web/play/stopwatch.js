/** The time that a board is on screen. The wall clock plays no part, so setting it changes nothing. */
export class Stopwatch {
  /** @type {number | null} */ #since = null;
  #counted = 0;

  /** @param {boolean} onScreen */
  run(onScreen) {
    const moment = performance.now();
    if (this.#since !== null) this.#counted += moment - this.#since;
    this.#since = onScreen ? moment : null;
  }

  /** The whole milliseconds since the last lap. */
  lap() {
    this.run(this.#since !== null);
    const lap = Math.floor(this.#counted);
    this.#counted -= lap;
    return lap;
  }
}
