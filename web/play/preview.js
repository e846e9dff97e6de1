/**
 * A move that is aimed but not made: by a drag, or by the pointer or the focus on a second card.
 *
 * @import { Board, GameRecord } from "../engine/boundary.js"
 */
import { callNow } from "../engine/client.js";
import { announce } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";

export class Preview {
  /** @type {{key: string, board: Board} | null} the spot aimed at, and the board after the move */
  shown = null;
  #asking = new AbortController();

  /**
   * @param {GameRecord} record
   * @param {number[]} places
   * @param {string} key
   * @param {boolean} aloud
   */
  show(record, places, key, aloud) {
    const { signal } = this.#cancel();
    callNow("preview", { record, places }, { signal }).then(
      ({ board, said }) => {
        this.shown = { key, board };
        if (aloud) announce(said);
        redraw();
      },
      // It has been overtaken. If the engine is at fault, the move itself reports that.
      () => {},
    );
  }

  hide() {
    this.#cancel();
    this.shown = null;
  }

  #cancel() {
    this.#asking.abort();
    this.#asking = new AbortController();
    return this.#asking;
  }
}
