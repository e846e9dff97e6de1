/**
 * What the player is doing with an attempt: a selection, a hint on show, a tour.
 *
 * @import { Action, Ask, Board, EngineCommand, GameReport, Note, Reply } from "../engine/boundary.js"
 * @import { Picture } from "../sketch/picture.js"
 * @typedef {{report: (report: GameReport) => void, spoiler: (button: Action) => void}} Dialogs
 */
import { drawerFor } from "../boards/index.js";
import { celebrate } from "../boards/kit/celebration.js";
import { isLegal } from "../boards/kit/places.js";
import { call, EngineLost, Refusal } from "../engine/client.js";
import { engine, engineEvents } from "../engine/life.js";
import { gameNamed } from "../shell/games.js";
import { announce, tell, toast } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { changeSettings, settings } from "../shell/settings.js";
import { remark } from "../sketch/picture.js";
import { Attempt } from "./attempt.js";
import { whenLeftBoardsAreStored } from "./left-boards.js";
import { Locks } from "./locks.js";
import { Preview } from "./preview.js";
import { Walk } from "./walk.js";

export class Session {
  /** @type {string[]} the selected cards or cells */ picked = [];
  /** @type {Note | null} shown in place of the view's note until the next move */ advice = null;
  walk = new Walk((question) => this.ask(question));
  preview = new Preview((keys) => {
    const { board, attempt } = this;
    if (!board?.previews || this.frame || attempt.early || !attempt.record) return null;
    const places = keys.map((key) => board.places[key]);
    return this.#lockRefusal(board, keys) ? null : { record: attempt.record, places };
  });
  locks = new Locks(() => {
    const { view } = this.attempt;
    if (!view?.board || this.frame) return null;
    const { link, board, game } = view;
    const { cardAt } = drawerFor(gameNamed(game).board);
    return cardAt ? { link, board, cardAt: (place) => cardAt(board, place) } : null;
  });
  thinking = false;
  /** Why the link could not be opened. */
  refusal = "";

  /** @type {Ask | null} a question that waits for the engine */ unasked = null;

  #dialogs;
  #leaving = new AbortController();
  #question = new AbortController();
  /** The topic that the advice answers. */
  #advisedOn = "";

  /**
   * @param {string} link
   * @param {Dialogs} dialogs
   */
  constructor(link, dialogs) {
    this.#dialogs = dialogs;
    this.attempt = new Attempt(link, (reply, before) => this.#show(reply, before));
    // Opening takes a turn, so that once the engine is ready every tap waits and none is dropped.
    const open = () => this.attempt.inTurn(() => this.#open());
    engineEvents.addEventListener("ready", open, { signal: this.#leaving.signal });
    if (engine.state === "ready") open();
    else this.attempt.inTurn(() => this.attempt.sketch().then(redraw));
  }

  get frame() {
    return this.walk.frame;
  }

  get board() {
    return this.frame?.board ?? this.attempt.view?.board;
  }

  get note() {
    return this.frame?.note ?? this.advice ?? this.attempt.view?.note;
  }

  async #open() {
    const wish = this.attempt.closed ? null : history.state;
    await whenLeftBoardsAreStored();
    try {
      if (this.attempt.early?.isHolding) this.picked = [];
      const spoiler = await this.attempt.open(wish);
      if (this.attempt.closed) return;
      if (spoiler) this.#dialogs.spoiler(spoiler);
      if (this.unasked) this.ask(this.unasked);
    } catch (error) {
      if (error instanceof EngineLost) return;
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error.message;
      redraw();
    }
  }

  /**
   * A tap on a card or cell, or both ends of a drag.
   *
   * @param {string[]} keys
   */
  pick(...keys) {
    this.attempt.inTurn(async () => {
      const { board } = this;
      const tap = this.frame?.note.taps?.[keys[0]];
      if (tap) return this.ask(tap);
      if (!board || this.frame || this.attempt.early?.isHolding) return;
      if (board.locks?.[keys[0]]) return this.#toggleLock(keys[0]);
      const question = board.asks?.[keys[0]];
      const isOnShow = this.advice && question?.topic === this.#advisedOn;
      if (question) return isOnShow ? this.dismiss() : this.ask(question);
      // With no place left to tap, a refusal would only hide the verdict.
      if (board.picks === 1 && board.legal?.length === 0) return;
      this.preview.hide();
      const picked = keys.length > 1 ? keys : [...this.picked, ...keys];
      const places = picked.map((key) => board.places[key] ?? -1);
      if (places.includes(-1)) return this.#study(board, keys[keys.length - 1]);
      this.picked = picked[0] === picked[1] ? [] : picked;
      if (this.picked.length < board.picks) return redraw();
      const refusal = this.#lockRefusal(board, picked);
      if (refusal) return this.#refuse(refusal);
      if (!this.attempt.early || isLegal(board, places)) return this.#act({ do: "move", places });
      this.#startPairAgain();
    });
  }

  /** @param {string} key */
  #toggleLock(key) {
    announce(this.locks.toggle(key) ? "Locked." : "Unlocked.");
    if (this.advice && !Object.keys(this.advice.marks).length) this.advice = null;
    redraw();
  }

  /**
   * A lock is against slips, which a hinted move is not.
   *
   * @param {Board} board
   * @param {string[]} keys
   */
  #lockRefusal(board, keys) {
    if (keys.every((key) => this.note?.marks[key] === "hint")) return undefined;
    return this.locks.refusalOf(keys.map((key) => board.places[key]));
  }

  /** @param {string} reason */
  #refuse(reason) {
    Object.assign(this, { advice: remark(reason), picked: [] });
    redraw();
  }

  /**
   * A card that makes no move is picked only to be looked at, and gives way to the next.
   *
   * @param {Board} board
   * @param {string} key
   */
  #study(board, key) {
    const { study } = drawerFor(gameNamed(this.attempt.view?.game).board);
    if (!study) return;
    this.picked = this.picked[0] === key ? [] : [key];
    if (this.picked.length && !(key in board.places)) announce(study(board, key));
    redraw();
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
    const { picked } = this;
    this.#dropAsides();
    try {
      if (await this.attempt.act(command)) return;
      // A move that cannot be drawn shows as the cards that were picked for it.
      if (this.attempt.early?.isHolding) this.picked = picked;
      announce("Move kept.");
      redraw();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.advice = remark(error.message);
      this.#advisedOn = "";
      this.picked = picked;
      this.#startPairAgain();
    }
  }

  refresh() {
    this.attempt.inTurn(() => this.attempt.act({ do: "refresh" }));
  }

  /** @param {string | null} cards those that another tab has saved records for, or null for any */
  follow(cards) {
    this.attempt.inTurn(async () => {
      if (this.attempt.early) return redraw();
      if (cards && cards !== this.attempt.record?.cards) return;
      if (await this.attempt.catchUp()) {
        toast("This game went on in another tab");
        this.#dropAsides();
      }
      await this.attempt.act({ do: "refresh" });
    });
  }

  /**
   * @param {Reply} reply
   * @param {Picture | null} before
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
   * @param {Ask} question
   */
  ask(question) {
    this.walk.hold();
    this.attempt.inTurn(() => {
      const command = (question.topic === this.#advisedOn && this.advice?.again) || question;
      if (!this.advice?.again) this.#advisedOn = question.topic;
      const { record, view, early } = this.attempt;
      this.unasked = early || engine.state !== "ready" ? command : null;
      if (this.unasked || !record) return redraw();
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
    if (this.attempt.early) this.unasked = command;
    if (report) return this.#dialogs.report(report);
    Object.assign(this, { advice: advice ?? null, picked: [] });
    this.preview.hide();
    this.walk.arrive(frame ?? null);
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
    this.walk.arrive(null);
    this.preview.hide();
    Object.assign(this, { picked: [], advice: null, thinking: false });
    this.unasked = null;
  }

  leave() {
    this.#leaving.abort();
    this.#question.abort();
    this.walk.hold();
    this.attempt.close();
  }
}
