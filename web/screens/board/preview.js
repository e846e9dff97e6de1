/**
 * A move that is aimed but not made: by a drag, or by the pointer or the focus on a second card.
 *
 * @import { Board, Calls } from "../../engine/boundary.js"
 * @typedef {{key?: string, dragged?: string, aloud?: boolean}} Aim with no key, it has left the board
 */

import { redraw } from "../../base/redraw.js";
import { callNow } from "../../engine/client.js";
import { announce } from "../../ui/notices.js";

export class Preview {
  /** @type {{key: string, board: Board} | null} the spot aimed at, and the board after the move */
  shown = null;
  /** @type {string | undefined} */ dragged;

  #moveOf;
  #aimed = "";
  #asking = new AbortController();

  /** @param {(keys: string[]) => Calls["preview"]["args"] | null} moveOf null if it is no move */
  constructor(moveOf) {
    this.#moveOf = moveOf;
  }

  /**
   * @param {Aim} aim
   * @param {string | undefined} picked
   */
  aim({ key, dragged, aloud }, picked) {
    const from = dragged ?? picked;
    if (`${from} ${key}` === this.#aimed && dragged === this.dragged) return;
    const move = from && key && from !== key && this.#moveOf([from, key]);
    const isOutdated = (this.shown && !move) || dragged !== this.dragged;
    this.#asking.abort();
    [this.#aimed, this.dragged] = [`${from} ${key}`, dragged];
    if (move) this.#ask(move, key, aloud);
    else this.shown = null;
    if (isOutdated) redraw();
  }

  hide() {
    this.#asking.abort();
    [this.#aimed, this.shown] = ["", null];
  }

  /**
   * @param {Calls["preview"]["args"]} move
   * @param {string} key
   * @param {boolean} [aloud]
   */
  #ask(move, key, aloud) {
    this.#asking = new AbortController();
    callNow("preview", move, { signal: this.#asking.signal }).then(
      ({ board, said }) => {
        this.shown = { key, board };
        if (aloud) announce(said);
        redraw();
      },
      // It has been overtaken. If the engine is at fault, the move itself reports that.
      () => {},
    );
  }
}
