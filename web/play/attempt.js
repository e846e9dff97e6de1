/**
 * The page's copy of one attempt: it sends commands to the engine, stores what comes back, and
 * keeps the searches for the current position running.
 *
 * @import { GameRecord, View } from "../types.js"
 * @typedef {{record: GameRecord, keep: boolean, view: View, said?: string | null}} Reply
 */
import { call } from "../engine/client.js";
import { now } from "../shell/clock.js";
import { notify, notifyOnce, tell } from "../shell/notices.js";
import { settings } from "../shell/settings.js";
import { continues } from "../storage/merge.js";
import { load, save } from "../storage/records.js";
import { snapshotAt, writeSnapshot } from "../storage/snapshot.js";

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export class Attempt {
  /** @type {GameRecord | null} */ record;
  /** @type {View | null} */ view;
  /** @type {string | null} the one command given before the engine was ready */ held;
  /** Whether the view is the engine's, and not the one stored on the last visit. */
  live = false;
  showsBest = false;

  #link;
  #onReply;
  #game = "";
  #lastSaved = "";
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
    const { game, deal } = await call("route", { link: this.#link }, { signal });
    this.#game = game;
    const stored = await load(deal);
    const wanted = history.state?.attempt ?? null;
    // Under a new id the last board is chosen only if storage has lost it, and overwrites nothing.
    const spare =
      this.record?.moves || this.record?.id === wanted ? [{ ...this.record, id: newId() }] : [];
    const args = { link: this.#link, stored: [...stored, ...spare], wanted, ...this.#context() };
    const reply = await call("open_link", args, { signal });
    if (reply.problem) notify("link", { text: reply.problem, urgent: true });
    if (reply.trouble) notifyOnce("records", { text: reply.trouble, urgent: true });

    this.live = true;
    // A held move belongs to the board that it was made on, though another tab may have gone on.
    if (this.held && this.record?.moves !== reply.record.moves && !reply.trouble) return;
    this.#lastSaved = JSON.stringify(stored.find((value) => Object(value).id === reply.record.id));
    this.view = null;
    this.#take(reply);
  }

  /** @param {string} command */
  hold(command) {
    this.held ??= command;
    this.#writeSnapshot();
  }

  /** @param {string} command see `act` in pyengine/app/play.py */
  async act(command) {
    // Never cancelled: a move made just before leaving the board must still be stored.
    this.#take(await call("act", { record: this.record, command, ...this.#context() }));
  }

  /**
   * Take over what another tab has added to this attempt.
   *
   * @param {GameRecord} record
   * @returns {boolean} whether it had added anything
   */
  follow(record) {
    const own = this.record;
    if (record.id !== own?.id || record.moves === own.moves || !continues(record, own))
      return false;
    this.record = record;
    this.#lastSaved = JSON.stringify(record);
    return true;
  }

  get closed() {
    return this.#closing.signal.aborted;
  }

  close() {
    this.#closing.abort();
    this.#pondering.abort();
  }

  #context() {
    const guide = !settings.guided.includes(this.#game);
    const options = { guide, warn: settings.warn, best: this.showsBest };
    return { new_id: newId(), now: now(), options };
  }

  /** @param {Reply} reply */
  #take(reply) {
    const before = this.view;
    const isAnother = reply.record.id !== this.record?.id || !before;
    this.record = reply.record;
    this.view = reply.view;
    if (reply.keep) this.#save(reply.record);
    if (this.closed) return;
    this.#writeSnapshot();
    if (isAnother) history.replaceState({ attempt: reply.record.id }, "", reply.view.link);
    this.#onReply(reply, before);
    this.#ponder(reply);
  }

  /** @param {GameRecord} record */
  async #save(record) {
    const text = JSON.stringify(record);
    if (text === this.#lastSaved) return;
    this.#lastSaved = text;
    const id = await save(record);
    this.inTurn(() => {
      if (id === record.id || this.record?.id !== record.id || this.closed) return;
      this.record = { ...this.record, id };
      history.replaceState({ attempt: id }, "");
      notify("tabs", { text: "This game went another way in a second tab. Both are kept." });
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
    call("ponder", { record }, { signal: this.#pondering.signal, weights: view.weights }).then(
      () => this.inTurn(() => this.act("refresh")),
      tell,
    );
  }
}
