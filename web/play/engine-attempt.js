/**
 * An attempt that the engine has opened. Each command goes there, and comes back as a record and a view.
 *
 * @import { Attempt, Standing } from "./attempt.js"
 * @import { EngineCommand, GameRecord, Reply } from "../engine/boundary.js"
 * @import { Keeper } from "./keeper.js"
 */
import { callNow } from "../engine/client.js";
import { noteJump, undoOfJump } from "../storage/last-jump.js";
import { covers, holderOf } from "../storage/merge.js";
import { loadOnly } from "../storage/records.js";
import { replayDrafts } from "../storage/replaying.js";
import { contextFor } from "./opening.js";

/** @implements {Attempt} */
export class EngineAttempt {
  /** @type {Standing} */ standing = "judged";
  hasUnjudgedMoves = false;

  #others;
  #keeper;
  /** @type {GameRecord | null} one that a restart has put aside, until it is stored */ #left =
    null;

  /**
   * @param {Reply} opened
   * @param {GameRecord[]} others the device's other records for these cards
   * @param {Keeper} keeper
   */
  constructor({ record, view }, others, keeper) {
    this.record = record;
    this.view = view;
    this.#others = others;
    this.#keeper = keeper;
  }

  get id() {
    return this.record.id;
  }

  /**
   * @param {EngineCommand} given
   * @param {number} watched
   */
  async act(given, watched) {
    const record = this.#addTime(watched);
    const command = (given.do === "undo" && undoOfJump(record)) || given;
    const context = contextFor(this.view.game, this.#others);
    const dataFile = command.do === "ask" && command.step !== null ? this.view.data_file : null;
    // Never cancelled: a move made just before leaving the board must still be stored.
    const reply = await callNow("act", { record, command, context }, { dataFile });
    this.#others = this.#others.filter(({ id }) => !reply.unrelated?.includes(id));
    // The tab may have been hidden meanwhile, which counts the time up to then.
    if (reply.record.id === record.id) reply.record.watched = this.record.watched;
    else [this.#left, this.#others] = [record, [...this.#others, record]];
    if (reply.undo) noteJump(reply.record, reply.undo);
    [this.record, this.view] = [reply.record, reply.view];
    return reply;
  }

  /** @param {boolean} isOnScreen */
  keep(isOnScreen) {
    if (this.#left) this.#keeper.save(this.#left, isOnScreen);
    this.#left = null;
    this.#keeper.keepMoves(this, isOnScreen);
  }

  /**
   * @param {number} watched
   * @param {boolean} isOnScreen
   */
  keepTime(watched, isOnScreen) {
    this.#addTime(watched);
    this.#keeper.keepTime(this, isOnScreen);
  }

  async catchUp() {
    await replayDrafts().catch(() => {}); // Without an engine they wait for the next.
    const { records, isWhole } = await loadOnly("cards", this.record.cards);
    const own = this.record;
    const holder = holderOf(records, own) ?? own;
    // With no database, a print may still have added to this attempt.
    if (!isWhole && holder.moves === own.moves) return false;
    if (isWhole) this.#others = records.filter((record) => !covers(holder, record));
    this.record = { ...holder, watched: Math.max(own.watched, holder.watched) };
    if (holder !== own) this.#keeper.noteStored(holder);
    return holder.moves !== own.moves;
  }

  /** @param {number} watched */
  #addTime(watched) {
    this.record = { ...this.record, watched: this.record.watched + watched };
    return this.record;
  }
}
