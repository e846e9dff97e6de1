/**
 * What the player is doing with an attempt: a selection, a hint on show, a tour.
 *
 * @import { Ask, EngineCommand, Frame, GameReport, Note, Reply, View } from "../engine/boundary.js"
 */
import { celebrate } from "../boards/kit/celebration.js";
import { isLegal } from "../boards/kit/places.js";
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
const remark = (text) => ({ text, tone: "plain", actions: [], marks: {}, losses: {} });

export class Session {
  /** @type {string[]} the selected cards or cells */ picked = [];
  /** @type {Note | null} shown in place of the view's note until the next move */ advice = null;
  /** @type {Frame | null} */ frame = null;
  playing = false;
  thinking = false;
  /** Why the link could not be opened. */
  refusal = "";

  #opened;
  #showReport;
  #question = new AbortController();
  #stop = 0;
  #timer = 0;

  /**
   * @param {string} link
   * @param {(report: GameReport) => void} showReport
   */
  constructor(link, showReport) {
    this.#showReport = showReport;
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
      const places = picked.map((key) => board.places[key] ?? -1);
      if (places.includes(-1)) return announce("That card is covered.");
      this.picked = picked[0] === picked[1] ? [] : picked;
      if (this.picked.length < board.picks) return redraw();
      if (this.attempt.live || isLegal(board, places)) return this.#act({ do: "move", places });
      this.#startPairAgain();
    });
  }

  /** After a pair that is no move, the second card is usually the start of another. */
  #startPairAgain() {
    this.picked = this.picked.slice(1);
    redraw();
  }

  /** @param {EngineCommand} command one that changes the position */
  act(command) {
    this.attempt.inTurn(() => this.#act(command));
  }

  /** @param {EngineCommand} command */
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

  refresh() {
    this.#opened.then(() =>
      this.attempt.inTurn(() => this.attempt.live && this.attempt.act({ do: "refresh" })),
    );
  }

  /** @param {string | null} cards those that another tab has saved records for, or null for any */
  follow(cards) {
    this.attempt.inTurn(async () => {
      if (!this.attempt.live || (cards && cards !== this.attempt.record?.cards)) return;
      if (await this.attempt.catchUp()) {
        toast("This game went on in another tab");
        this.#dropAsides();
      }
      await this.attempt.act({ do: "refresh" });
    });
  }

  /**
   * @param {Reply} reply
   * @param {View | null} before
   */
  #show({ view, said }, before) {
    if (said) announce(said);
    if (view.guided) this.endGuide();
    redraw();
    if (before && view.milestone > before.milestone) celebrate();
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
   * @param {Ask} command
   */
  async ask(command) {
    clearTimeout(this.#timer);
    await this.#opened;
    this.attempt.inTurn(() => {
      const { record, view } = this.attempt;
      if (!record) return;
      this.#question.abort();
      this.#question = new AbortController();
      const { signal } = this.#question;
      this.thinking = true;
      redraw();
      // The search takes no turn, so that it holds up no move. Showing its answer does.
      call("prepare", { record, topic: command.topic }, { signal, dataFile: view?.data_file })
        .then(
          () => this.attempt.inTurn(() => signal.aborted || this.#answer(command, signal)),
          tell,
        )
        .finally(() => {
          if (signal.aborted) return;
          this.thinking = false;
          redraw();
        });
    });
  }

  /**
   * @param {Ask} command
   * @param {AbortSignal} signal
   */
  async #answer(command, signal) {
    const { advice, frame, report } = (await this.attempt.act(command)) ?? {};
    if (signal.aborted) return;
    if (report) return this.#showReport(report);
    if (frame?.topic !== this.frame?.topic) this.playing = frame?.plays ?? false;
    Object.assign(this, { advice: advice ?? null, frame: frame ?? null, picked: [] });
    if (!frame) return;
    this.playing &&= frame.stop < frame.count - 1;
    this.#stop = frame.stop;
    if (this.playing) this.#timer = setTimeout(() => this.step(1, true), TOUR_STEP_MS);
  }

  /**
   * @param {number} stops
   * @param {boolean} [playing]
   */
  step(stops, playing = false) {
    if (!this.frame) return;
    this.playing = playing;
    this.#stop = Math.max(0, Math.min(this.#stop + stops, this.frame.count - 1));
    this.ask({ do: "ask", topic: this.frame.topic, stop: this.#stop });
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
