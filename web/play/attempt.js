/**
 * The page's copy of one attempt: it sends commands to the engine, stores what comes back, and
 * keeps the searches for the current position running.
 *
 * @import { Context, EngineCommand, GameRecord, Reply, View } from "../engine/boundary.js"
 */
import { call } from "../engine/client.js";
import { now } from "../shell/clock.js";
import { notify, notifyOnce, tell } from "../shell/notices.js";
import { settings, switchesOn } from "../shell/settings.js";
import { attemptOf, covers, holderOf, isRecord } from "../storage/merge.js";
import { countUnreadable, loadOnly, save } from "../storage/records.js";
import { snapshotAt, writeSnapshot } from "../storage/snapshot.js";
import { tellThisTab } from "../storage/tabs.js";
import { Stopwatch } from "./stopwatch.js";

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export class Attempt {
  /** @type {GameRecord | null} */ record;
  /** @type {View | null} */ view;
  /** @type {EngineCommand | null} the one command given before the engine was ready */ held;
  /** Whether the view is the engine's, and not the one stored on the last visit. */
  live = false;

  #link;
  #onReply;
  #game = "";
  /** @type {GameRecord[]} the device's other records for these cards */ #others = [];
  /** @type {GameRecord | null} */ #lastSaved = null;
  #stopwatch = new Stopwatch();
  #closing = new AbortController();
  #pondering = new AbortController();
  #turns = Promise.resolve();

  /**
   * @param {string} link
   * @param {(reply: Reply, before: View | null) => void} onReply
   */
  constructor(link, onReply) {
    const snapshot = snapshotAt(link);
    this.record = snapshot?.record ?? null;
    this.view = snapshot?.view ?? null;
    this.held = snapshot?.held ?? null;
    this.#link = link;
    this.#onReply = onReply;
    const { signal } = this.#closing;
    document.addEventListener("visibilitychange", () => this.#keepTime(), { signal });
    addEventListener("pagehide", () => this.#keepTime(), { signal });
    this.#runStopwatch();
  }

  /**
   * Run work after all earlier work, so that quick taps each see the position before them.
   *
   * @param {() => unknown} work
   */
  inTurn(work) {
    this.#turns = this.#turns.then(work).then(() => {}, tell);
    return this.#turns;
  }

  async open() {
    const { signal } = this.#closing;
    const { game, deal, cards } = await call("route", { link: this.#link }, { signal });
    this.#game = game;
    // A value that cannot be read may name its deal and not its cards.
    const [kin, own] = await Promise.all([loadOnly("cards", cards), loadOnly("deal", deal)]);
    this.#others = kin.records;
    const args = {
      link: this.#link,
      wanted: history.state?.attempt ?? null,
      spare: this.record,
      unreadable: countUnreadable(own.unreadable),
      context: this.#context(),
    };
    const { reply, others, problem, trouble } = await call("open_link", args, { signal });
    if (problem) notify("link", { text: problem, urgent: true });
    if (trouble) notifyOnce("records", { text: trouble, urgent: true });

    this.live = true;
    this.#others = others;
    // A held move belongs to the board that it was made on, though another tab may have gone on.
    if (this.held && this.record?.moves !== reply.record.moves && !trouble) {
      if (isRecord(this.record)) return void this.#others.push(reply.record);
      this.held = null;
    }
    this.#lastSaved = kin.records.find(({ id }) => id === reply.record.id) ?? null;
    this.view = null;
    this.#take(reply);
  }

  /** @param {EngineCommand} command */
  hold(command) {
    this.held ??= command;
    this.#writeSnapshot();
  }

  /** @param {EngineCommand} command */
  async act(command) {
    const record = this.#timed();
    if (!record) return;
    // Never cancelled: a move made just before leaving the board must still be stored.
    const reply = await call("act", { record, command, context: this.#context() });
    if (reply.record.id !== record.id) {
      this.#others.push(record);
      this.#save(record);
    } else {
      // The tab may have been hidden meanwhile, which counts the time up to then.
      reply.record.watched = this.record?.watched ?? record.watched;
    }
    this.#take(reply);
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
    if (holder.id !== own.id && !this.closed) history.replaceState({ attempt: holder.id }, "");
    return holder.moves !== own.moves;
  }

  get closed() {
    return this.#closing.signal.aborted;
  }

  close() {
    this.#closing.abort();
    this.#pondering.abort();
    this.#keepTime();
  }

  /** @returns {Context} */
  #context() {
    const options = { guide: !settings.guided.includes(this.#game), switches: switchesOn() };
    return { new_id: newId(), now: now(), options, others: this.#others };
  }

  #runStopwatch() {
    this.#stopwatch.run(this.view !== null && !document.hidden && !this.closed);
  }

  /** The record, with its time on screen up to now. */
  #timed() {
    if (!this.record) return null;
    this.record = { ...this.record, watched: this.record.watched + this.#stopwatch.lap() };
    return this.record;
  }

  #keepTime() {
    this.#runStopwatch();
    // The last board's record will do before the engine is ready, but only if it was drawn.
    const record = this.view && this.#timed();
    if (!record || record.watched === this.#lastSaved?.watched) return;
    this.#save(record);
    this.#writeSnapshot();
  }

  /** @param {Reply} reply */
  #take(reply) {
    const { record, view } = reply;
    const before = this.view;
    const isAnother = record.id !== this.record?.id || !before;
    this.record = record;
    this.view = view;
    this.#runStopwatch();
    // Time alone is no reason to save, or two tabs would answer each other's saves for ever.
    if (record.id !== this.#lastSaved?.id || record.check !== this.#lastSaved.check)
      this.#save(record);
    if (this.closed) return tellThisTab(record.cards);
    this.#writeSnapshot();
    if (isAnother) history.replaceState({ attempt: record.id }, "", view.link);
    this.#onReply(reply, before);
    this.#ponder(reply);
  }

  /** @param {GameRecord} record */
  async #save(record) {
    this.#lastSaved = record;
    const { id, forked } = await save(record);
    if (id === record.id && !forked) return;
    this.inTurn(async () => {
      if (this.closed || attemptOf(id) !== attemptOf(this.record?.id ?? "")) return;
      if (forked)
        notify("tabs", { text: "This game went another way in a second tab. Both are kept." });
      await this.catchUp();
      await this.act({ do: "refresh" });
    });
  }

  #writeSnapshot() {
    if (this.record) writeSnapshot({ record: this.record, view: this.view, held: this.held });
  }

  /**
   * A search only teaches the engine. What it found shows in a fresh view of whatever position
   * is current by then, so a late answer cannot be drawn on the wrong board.
   *
   * @param {Reply} reply
   */
  #ponder({ record, view }) {
    this.#pondering.abort();
    if (!view.pending) return;
    this.#pondering = new AbortController();
    call("ponder", { record }, { signal: this.#pondering.signal, dataFile: view.data_file }).then(
      () => this.inTurn(() => this.act({ do: "refresh" })),
      tell,
    );
  }
}
