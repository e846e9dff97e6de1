/**
 * Plays a walkthrough: the step on show, and moving on by itself.
 *
 * @import { Ask, StepView } from "../../engine/boundary.js"
 */

export class WalkthroughPlayer {
  /** @type {StepView | null} */ stepView = null;
  playing = false;

  #ask;
  /** The step that was last asked for, which quick presses go on from. */
  #step = 0;
  #timer = 0;

  /** @param {(question: Ask) => void} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  /** @param {StepView | null} stepView null ends the walkthrough */
  arrive(stepView) {
    const before = this.stepView;
    this.stepView = stepView;
    this.hold();
    const isAnother = JSON.stringify(stepView?.topic) !== JSON.stringify(before?.topic);
    if (!stepView || isAnother) this.playing = stepView?.plays ?? false;
    if (!stepView) return;
    this.playing &&= stepView.step < stepView.count - 1;
    this.#step = stepView.step;
    if (this.playing) this.#timer = setTimeout(() => this.advance(1, true), stepView.pause);
  }

  hold() {
    clearTimeout(this.#timer);
  }

  /**
   * @param {number} steps
   * @param {boolean} [playing]
   */
  advance(steps, playing = false) {
    this.#goTo(this.#step + steps, playing);
  }

  /**
   * @param {number} step
   * @param {boolean} [playing]
   */
  #goTo(step, playing = false) {
    if (!this.stepView) return;
    this.playing = playing;
    this.#step = Math.max(0, Math.min(step, this.stepView.count - 1));
    this.#ask({ do: "ask", topic: this.stepView.topic, step: this.#step });
  }

  togglePlaying() {
    const atEnd = this.#step + 1 === this.stepView?.count;
    if (this.playing) this.#goTo(this.#step);
    else this.#goTo(atEnd ? 0 : this.#step + 1, true);
  }
}
