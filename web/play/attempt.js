/**
 * The page's copy of one attempt: it sends commands to the engine, stores what comes back, and
 * keeps the searches for the current position running.
 *
 * @import { EngineCommand, GameRecord, Reply, AttemptView } from "../engine/boundary.js"
 * @import { PageView } from "./placeholder/view.js"
 * @import { Visit } from "../base/router.js"
 */

import { afterFrame } from "../base/redraw.js";
import { amendVisit } from "../base/router.js";
import { call, callNow, EngineLost, Refusal } from "../engine/client.js";
import { phrase } from "../language/say.js";
import { mend } from "../storage/mending.js";
import { covers, holderOf, originalId } from "../storage/merge.js";
import { writeSnapshot } from "../storage/recent-boards.js";
import { loadOnly, save } from "../storage/records.js";
import { tellThisTab } from "../storage/tabs.js";
import { notify, notifyOnce, showError, showErrorUnlessLost } from "../ui/notices.js";
import { PlaceholderBoard } from "./draft-attempt.js";
import { contextFor, openLink, replayDrafts } from "./opening.js";
import { Stopwatch } from "./stopwatch.js";

export class Attempt {
  /** @type {GameRecord | null} */ record = null;
  /** @type {PlaceholderBoard | null} the board, until an engine has opened it */ placeholder;

  /** @type {AttemptView | null} */ #view = null;
  #onReply;
  #game = "";
  /** @type {GameRecord[]} the device's other records for these cards */ #others = [];
  /** @type {GameRecord | null} */ #lastSaved = null;
  #stopwatch = new Stopwatch();
  #closing = new AbortController();
  #analysing = new AbortController();
  #turns = Promise.resolve();

  /**
   * @param {string} link
   * @param {(reply: Reply, before: PageView | null) => void} onReply
   */
  constructor(link, onReply) {
    this.placeholder = new PlaceholderBoard(link);
    this.#onReply = onReply;
    const { signal } = this.#closing;
    document.addEventListener("visibilitychange", () => this.#keepTime(), { signal });
    addEventListener("pagehide", () => this.#keepTime(), { signal });
    this.#runStopwatch();
  }

  /** @returns {PageView | null} */
  get view() {
    return this.placeholder ? this.placeholder.view : this.#view;
  }

  /**
   * Run work after all earlier work, so that quick taps each see the position before them.
   *
   * @param {() => unknown} work
   */
  inTurn(work) {
    this.#turns = this.#turns.then(work).then(() => {}, showError);
    return this.#turns;
  }

  /** @param {Visit} wish */
  async showPlaceholder(wish) {
    await this.placeholder?.restore(wish);
    this.#runStopwatch();
  }

  /**
   * @param {Visit} wish
   * @returns the button that would show a finished game, which the link holds
   */
  async open(wish) {
    const { placeholder } = this;
    if (!placeholder) return null;
    const replayed = await replayDrafts(placeholder);
    const opened = await openLink(placeholder, {
      ...wish,
      attempt: replayed?.id ?? wish.attempt,
    }).catch((error) => {
      if (error instanceof Refusal && !(error instanceof EngineLost)) placeholder.discard();
      throw error;
    });
    const { reply, trouble } = opened;
    const problem = opened.problem ?? replayed?.problem;
    if (problem && !this.closed) notify("link", { text: problem, urgent: true });
    if (trouble) notifyOnce("records", { text: trouble, urgent: true });
    if (opened.repaired) await mend();
    [this.#game, this.#others] = [reply.view.game, opened.others];
    if (opened.received) save(opened.received);
    this.#lastSaved = this.closed && !placeholder.draft.isSeen ? reply.record : opened.stored;
    reply.record.watched += (replayed ? 0 : placeholder.draft.watched) + this.#stopwatch.lap();
    // The milestone of a board that was already drawn whole is no news.
    const before = replayed ? placeholder.view : null;
    [this.placeholder, this.record] = [null, null];
    this.#take(reply, before);
    placeholder.discard();
    return opened.spoiler;
  }

  /**
   * Without an engine, a command that the page can draw is kept for the next one.
   *
   * @param {EngineCommand} command
   * @returns {Promise<Reply | undefined>} nothing without an engine
   * @throws {NeedsEngine}
   */
  async act(command) {
    try {
      if (!this.placeholder) return await this.#send(command);
    } catch (error) {
      if (!(error instanceof EngineLost) || !this.record || !this.#view) throw error;
      this.placeholder = new PlaceholderBoard(this.#view.link, {
        record: this.record,
        view: this.#view,
      });
    }
    const changesPosition = command.do !== "ask" && command.do !== "refresh";
    if (changesPosition) this.placeholder.take(command, this.#stopwatch.lap());
  }

  /** @param {EngineCommand} command */
  async #send(command) {
    const record = this.#timed();
    if (!record) return;
    const context = contextFor(this.#game, this.#others);
    const dataFile = command.do === "ask" && command.step !== null ? this.#view?.data_file : null;
    // Never cancelled: a move made just before leaving the board must still be stored.
    const reply = await callNow("act", { record, command, context }, { dataFile });
    this.#others = this.#others.filter(({ id }) => !reply.unrelated?.includes(id));
    if (reply.record.id !== record.id) {
      this.#others.push(record);
      this.#save(record);
    } else {
      // The tab may have been hidden meanwhile, which counts the time up to then.
      reply.record.watched = this.record?.watched ?? record.watched;
    }
    this.#take(reply, this.#view);
    return reply;
  }

  /**
   * Take in what other tabs have done with these cards.
   *
   * @returns {Promise<boolean>} whether one has played on in this very attempt
   */
  async catchUp() {
    if (!this.record) return false;
    const { records, isWhole } = await loadOnly("cards", this.record.cards);
    if (!isWhole) return false;
    const own = this.record;
    const holder = holderOf(records, own) ?? own;
    this.#others = records.filter((record) => !covers(holder, record));
    this.record = { ...holder, watched: Math.max(own.watched, holder.watched) };
    if (holder !== own) this.#lastSaved = holder;
    if (holder.id !== own.id && !this.closed) amendVisit({ attempt: holder.id });
    return holder.moves !== own.moves;
  }

  get closed() {
    return this.#closing.signal.aborted;
  }

  close() {
    this.#closing.abort();
    this.#analysing.abort();
    this.#keepTime();
  }

  #runStopwatch() {
    this.#stopwatch.run(Boolean(this.view?.board) && !document.hidden && !this.closed);
  }

  /** The record, with its time on screen up to now. */
  #timed() {
    if (!this.record) return null;
    this.record = { ...this.record, watched: this.record.watched + this.#stopwatch.lap() };
    return this.record;
  }

  #keepTime() {
    this.#runStopwatch();
    if (this.placeholder) return this.placeholder.keep(this.#stopwatch.lap());
    const record = this.#timed();
    if (!record || record.watched === this.#lastSaved?.watched) return;
    this.#save(record);
    writeSnapshot({ record, view: this.#view }, !this.closed);
  }

  /**
   * @param {Reply} reply
   * @param {PageView | null} before
   */
  #take(reply, before) {
    const { record, view } = reply;
    const isAnother = record.id !== this.record?.id;
    [this.record, this.#view] = [record, view];
    this.#runStopwatch();
    // Time alone is no reason to save, or two tabs would answer each other's saves for ever.
    if (record.id !== this.#lastSaved?.id || record.check !== this.#lastSaved.check)
      this.#save(record);
    if (record.moves || !this.closed) writeSnapshot({ record, view }, !this.closed);
    if (this.closed) return tellThisTab(record.cards);
    if (isAnother) amendVisit({ attempt: record.id, agreed: false }, view.link);
    this.#onReply(reply, before);
    this.#analyse(reply);
  }

  /** @param {GameRecord} record */
  async #save(record) {
    this.#lastSaved = record;
    const { id, forked } = await save(
      record,
      this.closed || document.hidden ? undefined : afterFrame(),
    );
    if (id === record.id && !forked) return;
    this.inTurn(async () => {
      if (this.closed || originalId(id) !== originalId(this.record?.id ?? "")) return;
      if (forked)
        notify("tabs", {
          text: phrase("This game went another way in a second tab. Both are kept."),
        });
      await this.catchUp();
      await this.act({ do: "refresh" });
    });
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
      .then(() => this.inTurn(() => this.act({ do: "refresh" })), showErrorUnlessLost);
  }
}
