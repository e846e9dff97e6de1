/**
 * One link, from the player's arrival until they leave. It holds the attempt, changes one kind for
 * the other as the engine comes and goes, and has it timed, stored and kept level with other tabs.
 * It shows nothing, and tells its listener.
 *
 * @import { Attempt } from "./attempt.js"
 * @import { Action, EngineCommand, Reply } from "../engine/boundary.js"
 * @import { PageView } from "./placeholder/view.js"
 * @import { Text } from "../language/say.js"
 *
 * @typedef {object} Listener
 * @property {(reply: Reply | null, before: PageView | null) => void} changed there is a new view
 * @property {(news: {spoiler: Action | null, problem: Text | null, trouble: Text | null}) => unknown} opened
 * @property {(cause: string) => void} refused the link opens no deal
 * @property {() => void} wentOn in another tab
 * @property {() => void} forked from another tab's copy
 * @property {(error: unknown) => void} failed
 */

import { afterFrame } from "../base/redraw.js";
import { amendVisit, visit } from "../base/router.js";
import { call, EngineLost, Refusal } from "../engine/client.js";
import { engine, engineEvents } from "../engine/lifecycle.js";
import { originalId } from "../storage/merge.js";
import { DraftAttempt } from "./draft-attempt.js";
import { EngineAttempt } from "./engine-attempt.js";
import { Keeper } from "./keeper.js";
import { openLink } from "./opening.js";
import { Stopwatch } from "./stopwatch.js";

const NO_NEWS = { spoiler: null, problem: null, trouble: null };

export class Sitting {
  /** @type {Attempt} */ #attempt;
  #listener;
  #stopwatch = new Stopwatch(() => Boolean(this.view?.board) && !this.isOver);
  #ending = new AbortController();
  #analysing = new AbortController();
  #turns = Promise.resolve();

  /**
   * @param {string} link
   * @param {Listener} listener
   */
  constructor(link, listener) {
    this.#attempt = new DraftAttempt(link, visit());
    this.#listener = listener;
    this.#stopwatch.check();
    const { signal } = this.#ending;
    document.addEventListener("visibilitychange", () => this.#keepTime(), { signal });
    addEventListener("pagehide", () => this.#keepTime(), { signal });
    // Opening takes a turn, so that once the engine is ready every tap waits and none is dropped.
    const open = () => this.inTurn(() => this.#open());
    engineEvents.addEventListener("ready", open, { signal });
    if (engine.state === "ready") open();
    else this.follow();
  }

  get view() {
    return this.#attempt.view;
  }

  get record() {
    return this.#attempt.record;
  }

  get standing() {
    return this.#attempt.standing;
  }

  get hasUnjudgedMoves() {
    return this.#attempt.hasUnjudgedMoves;
  }

  get isOver() {
    return this.#ending.signal.aborted;
  }

  /**
   * Run work after all earlier work, so that quick taps each see the position before them.
   *
   * @param {() => unknown} work
   */
  inTurn(work) {
    this.#turns = this.#turns.then(work).then(() => {}, this.#listener.failed);
    return this.#turns;
  }

  /**
   * It must have the turn. Rejects with NeedsEngine, or with a Refusal.
   *
   * @param {EngineCommand} command
   * @returns {Promise<Reply | null>} null without the engine
   */
  async act(command) {
    const [attempt, before] = [this.#attempt, this.view];
    try {
      const reply = await attempt.act(command, this.#stopwatch.lap());
      attempt.keep(!this.isOver);
      this.#show(reply, before);
      return reply;
    } catch (error) {
      if (!(error instanceof EngineLost && attempt instanceof EngineAttempt)) throw error;
      const { record, view } = attempt;
      this.#attempt = new DraftAttempt(view.link, { attempt: record.id }, { record, view });
      await this.#attempt.catchUp(!this.isOver);
      if (command.do !== "refresh") return this.act(command);
      this.#show(null, before);
      return null;
    }
  }

  /** Ask the engine for the view again, if there is one to ask. */
  refresh() {
    return this.inTurn(() => this.record && this.act({ do: "refresh" }));
  }

  /** Take in what other tabs have done with these cards. */
  follow() {
    return this.inTurn(async () => {
      if (await this.#attempt.catchUp(!this.isOver)) this.#listener.wentOn();
      if (this.record) await this.act({ do: "refresh" });
      else this.#show(null, null);
    });
  }

  end() {
    this.#ending.abort();
    this.#analysing.abort();
    this.#keepTime();
  }

  #keepTime() {
    this.#attempt.keepTime(this.#stopwatch.lap(), !this.isOver);
  }

  async #open() {
    const early = this.#attempt;
    if (!(early instanceof DraftAttempt)) return this.#listener.opened(NO_NEWS);
    const opened = await openLink(early).catch((error) => {
      if (error instanceof EngineLost) this.follow();
      else if (error instanceof Refusal) this.#listener.refused(error.message);
      else throw error;
    });
    if (!opened) return;
    const { reply, others, stored, discard } = opened;
    // Cards that the player left before they were drawn have not been seen.
    const isUnseen = this.isOver && !early.view?.board;
    const keeper = new Keeper(isUnseen ? reply.record : stored, (saved) => this.#onMoved(saved));
    reply.record.watched += this.#stopwatch.lap();
    this.#attempt = new EngineAttempt(reply, others, keeper);
    this.#attempt.keep(!this.isOver);
    discard();
    if (this.isOver) return;
    amendVisit({ attempt: reply.record.id, agreed: false }, reply.view.link);
    // The milestone of a board that was already drawn whole is no news.
    this.#show(reply, early.hasUnjudgedMoves ? early.view : null);
    await this.#listener.opened(opened);
  }

  /** @param {{id: string, forked: boolean}} saved */
  #onMoved({ id, forked }) {
    if (this.isOver || originalId(id) !== originalId(this.record?.id ?? "")) return;
    if (forked) this.#listener.forked();
    this.follow();
  }

  /**
   * @param {Reply | null} reply
   * @param {PageView | null} before
   */
  #show(reply, before) {
    if (this.isOver) return;
    this.#stopwatch.check();
    this.#listener.changed(reply, before);
    if (reply) {
      this.#analyse(reply);
      this.#noteAttempt(reply.view.link);
    } else {
      // History is slow to write, and the first cards need not wait for it.
      afterFrame().then(() => this.#noteAttempt());
    }
  }

  /**
   * A reload comes back to this very attempt.
   *
   * @param {string} [link]
   */
  #noteAttempt(link) {
    const { id } = this.#attempt;
    if (id && id !== visit().attempt && !this.isOver) amendVisit({ attempt: id }, link);
  }

  /**
   * A search only teaches the engine. What it found shows in a fresh view of whatever position
   * is current by then, so a late answer cannot be drawn on the wrong board.
   *
   * @param {Reply} reply
   */
  #analyse({ record, view }) {
    this.#analysing.abort();
    if (!view.pending) return;
    this.#analysing = new AbortController();
    const options = { signal: this.#analysing.signal, dataFile: view.data_file };
    afterFrame()
      .then(() => call("analyse", { record }, options))
      .then(
        () => this.refresh(),
        (error) => error instanceof EngineLost || this.#listener.failed(error),
      );
  }
}
