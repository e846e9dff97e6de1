/**
 * The way through a tour: the stop on show, the way back to a fork, and moving on by itself.
 *
 * @import { Ask, Frame } from "../engine/boundary.js"
 */

/**
 * Whether a stop starts a case that this frame offers. A review's buttons are only short cuts.
 *
 * @param {Frame} frame
 * @param {number} stop
 */
const forksTo = (frame, stop) =>
  stop > frame.stop &&
  !frame.strip.length &&
  frame.note.actions.some(({ command }) => command.do === "ask" && command.stop === stop);

export class Walk {
  /** @type {Frame | null} */ frame = null;
  playing = false;

  #ask;
  /** The stop that was last asked for, which quick presses go on from. */
  #stop = 0;
  #timer = 0;
  /** @type {Map<number, number>} the fork from which each case was entered */
  #forks = new Map();

  /** @param {(question: Ask) => void} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  /** @param {Frame | null} frame null ends the tour */
  arrive(frame) {
    const before = this.frame;
    this.frame = frame;
    this.hold();
    if (!frame || frame.topic !== before?.topic) {
      this.playing = frame?.plays ?? false;
      this.#forks.clear();
    } else if (forksTo(before, frame.stop)) {
      this.#forks.set(frame.stop, before.stop);
    }
    if (!frame) return;
    this.playing &&= frame.stop < frame.count - 1;
    this.#stop = frame.stop;
    if (this.playing) this.#timer = setTimeout(() => this.step(1, true), frame.pause);
  }

  hold() {
    clearTimeout(this.#timer);
  }

  /**
   * @param {number} stops
   * @param {boolean} [playing]
   */
  step(stops, playing = false) {
    const fork = stops === -1 ? this.#forks.get(this.#stop) : undefined;
    this.goTo(fork ?? this.#stop + stops, playing);
  }

  /**
   * @param {number} stop
   * @param {boolean} [playing]
   */
  goTo(stop, playing = false) {
    if (!this.frame) return;
    this.playing = playing;
    this.#stop = Math.max(0, Math.min(stop, this.frame.count - 1));
    this.#ask({ do: "ask", topic: this.frame.topic, stop: this.#stop });
  }

  togglePlaying() {
    const atEnd = this.#stop + 1 === this.frame?.count;
    if (this.playing) this.goTo(this.#stop);
    else this.goTo(atEnd ? 0 : this.#stop + 1, true);
  }
}
