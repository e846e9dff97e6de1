/**
 * What the player is doing with an attempt: a selection, a hint on show, a tour.
 *
 * @import { Frame, GameRecord, Note, Report, View } from "../types.js"
 * @import { Reply } from "./attempt.js"
 */
import { celebrate } from "../boards/celebration.js";
import { isLegal, placeOf } from "../boards/places.js";
import { call, Refusal, ready } from "../engine/client.js";
import { announce, tell, toast } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { changeSettings, settings } from "../shell/settings.js";
import { Attempt } from "./attempt.js";

const TOUR_STEP_MS = 900;

/**
 * @param {string} text
 * @returns {Note}
 */
const remark = (text) => ({
  text,
  tone: "plain",
  actions: [],
  marks: {},
  labels: {},
  helps: false,
});

export class Session {
  /** @type {string[]} the selected cards or cells */ picked = [];
  /** @type {Note | null} shown in place of the view's note until the next move */ advice = null;
  /** @type {Frame | null} */ frame = null;
  playing = false;
  thinking = false;
  /** Why the link could not be opened. */
  refusal = "";

  #opened;
  #question = new AbortController();
  #stop = 0;
  #timer = 0;

  /** @param {string} link */
  constructor(link) {
    this.attempt = new Attempt(link, (reply, before) => this.#show(reply, before));
    // Opening takes a turn, so that once the engine is ready every tap waits and none is dropped.
    this.#opened = ready.then(() => this.attempt.inTurn(() => this.#open()));
  }

  get board() {
    return this.frame?.board ?? this.attempt.view?.board;
  }

  get note() {
    return this.frame?.note ?? this.advice ?? this.attempt.view?.note;
  }

  async #open() {
    try {
      await this.attempt.open();
    } catch (error) {
      if (!(error instanceof Refusal)) return tell(error);
      this.refusal = error.message;
      return redraw();
    }
    const { held } = this.attempt;
    this.attempt.held = null;
    if (held) await this.#act(held);
  }

  /**
   * A tap on a card or cell, or both ends of a drag.
   *
   * @param {string[]} keys
   */
  pick(...keys) {
    this.attempt.inTurn(async () => {
      const { board } = this;
      if (!board || this.frame || this.attempt.held) return;
      const picked = keys.length > 1 ? keys : [...this.picked, ...keys];
      const places = picked.map((key) => placeOf(board, key));
      if (places.includes(-1)) return announce("That card is covered.");
      this.picked = picked[0] === picked[1] ? [] : picked;
      if (this.picked.length < board.picks) return redraw();
      if (this.attempt.live || isLegal(board, places)) return this.#act(`move:${places}`);
      this.#startPairAgain();
    });
  }

  /** After a pair that is no move, the second card is usually the start of another. */
  #startPairAgain() {
    this.picked = this.picked.slice(1);
    redraw();
  }

  /** @param {string} command one that changes the position */
  act(command) {
    this.attempt.inTurn(() => this.#act(command));
  }

  /** @param {string} command */
  async #act(command) {
    if (!this.attempt.live) {
      this.attempt.hold(command);
      return redraw();
    }
    const { picked } = this;
    this.#dropAsides();
    try {
      await this.attempt.act(command);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.advice = remark(error.message);
      this.picked = picked;
      this.#startPairAgain();
    }
  }

  /** @param {"refresh" | "help"} command one that leaves the position as it is */
  #update(command) {
    this.#opened.then(() =>
      this.attempt.inTurn(() => this.attempt.live && this.attempt.act(command)),
    );
  }

  refresh() {
    this.#update("refresh");
  }

  /** @param {GameRecord} record saved by another tab */
  follow(record) {
    this.attempt.inTurn(() => {
      if (!this.attempt.live || !this.attempt.follow(record)) return;
      toast("This game went on in another tab");
      return this.#act("refresh");
    });
  }

  /**
   * @param {Reply} reply
   * @param {View | null} before
   */
  #show({ view, said }, before) {
    if (said) announce(said);
    if (view.note.helps && !before?.note.helps) this.#update("help");
    if (view.guided) this.endGuide();
    redraw();
    if (before && view.milestone && view.milestone !== before.milestone) celebrate();
  }

  endGuide() {
    const game = this.attempt.view?.game;
    if (!game || settings.guided.includes(game)) return;
    changeSettings({ guided: [...settings.guided, game] });
    this.refresh();
  }

  /**
   * Ask about the current position. The next move or question cancels this one.
   *
   * @template Answer
   * @param {string} name
   * @param {object} args
   * @param {(answer: Answer) => {helps: boolean}} show
   */
  async #ask(name, args, show) {
    await this.#opened;
    this.attempt.inTurn(() => {
      this.#question.abort();
      this.#question = new AbortController();
      const { signal } = this.#question;
      const { record, view } = this.attempt;
      this.thinking = true;
      redraw();
      call(name, { record, ...args }, { signal, weights: view?.weights })
        .then((answer) => show(answer).helps && this.#update("help"), tell)
        .finally(() => {
          if (signal.aborted) return;
          this.thinking = false;
          redraw();
        });
    });
  }

  /** @param {string} kind */
  advise(kind) {
    this.#ask("advise", { kind }, (/** @type {Note} */ advice) => {
      Object.assign(this, { advice, picked: [], frame: null, playing: false });
      return advice;
    });
  }

  /** @param {(report: Report) => void} show */
  report(show) {
    this.#ask("report", {}, (/** @type {Report} */ report) => {
      show(report);
      return report;
    });
  }

  /**
   * @param {string} kind
   * @param {number | null} index null for the stop that the tour opens on
   */
  tour(kind, index) {
    clearTimeout(this.#timer);
    this.#ask("frame", { kind, index }, (/** @type {Frame} */ frame) => {
      if (frame.kind !== this.frame?.kind) this.playing = frame.plays;
      this.playing &&= frame.index < frame.count - 1;
      Object.assign(this, { frame, picked: [], advice: null });
      this.#stop = frame.index;
      if (this.playing) this.#timer = setTimeout(() => this.step(1, true), TOUR_STEP_MS);
      return frame.note;
    });
  }

  /**
   * @param {number} stops
   * @param {boolean} [playing]
   */
  step(stops, playing = false) {
    if (!this.frame) return;
    this.playing = playing;
    this.#stop = Math.max(0, Math.min(this.#stop + stops, this.frame.count - 1));
    this.tour(this.frame.kind, this.#stop);
  }

  togglePlaying() {
    const atEnd = this.#stop + 1 === this.frame?.count;
    if (this.playing) this.step(0);
    else this.step(atEnd ? -this.#stop : 1, true);
  }

  /** Back to the bare game. */
  dismiss() {
    this.attempt.inTurn(() => {
      this.#dropAsides();
      redraw();
    });
  }

  #dropAsides() {
    this.#question.abort();
    clearTimeout(this.#timer);
    Object.assign(this, { picked: [], advice: null, frame: null, playing: false, thinking: false });
  }

  leave() {
    this.#question.abort();
    clearTimeout(this.#timer);
    this.attempt.close();
  }
}
