/**
 * Stores the record of the board that is open, whenever it has something new.
 *
 * @import { AttemptView, GameRecord } from "../engine/boundary.js"
 * @typedef {(saved: {id: string, forked: boolean}) => void} OnMoved a merge has given the record
 *   another id, or has parted it from another tab's copy
 */

import { afterFrame } from "../base/redraw.js";
import { writeSnapshot } from "../storage/recent-boards.js";
import { save } from "../storage/records.js";
import { tellThisTab } from "../storage/tabs.js";

export class Keeper {
  #lastSaved;
  #onMoved;

  /**
   * @param {GameRecord | null} stored
   * @param {OnMoved} onMoved
   */
  constructor(stored, onMoved) {
    this.#lastSaved = stored;
    this.#onMoved = onMoved;
  }

  /** @param {GameRecord} stored by another tab */
  noteStored(stored) {
    this.#lastSaved = stored;
  }

  /**
   * Time alone is no reason to save here, or two tabs would answer each other's saves for ever.
   *
   * @param {{record: GameRecord, view: AttemptView}} board
   * @param {boolean} isOnScreen
   */
  keepMoves({ record, view }, isOnScreen) {
    if (record.id !== this.#lastSaved?.id || record.check !== this.#lastSaved.check)
      this.save(record, isOnScreen);
    if (record.moves || isOnScreen) writeSnapshot({ record, view }, isOnScreen);
    if (!isOnScreen) tellThisTab(record.cards);
  }

  /**
   * @param {{record: GameRecord, view: AttemptView}} board
   * @param {boolean} isOnScreen
   */
  keepTime({ record, view }, isOnScreen) {
    if (record.watched === this.#lastSaved?.watched) return;
    this.save(record, isOnScreen);
    writeSnapshot({ record, view }, isOnScreen);
  }

  /**
   * @param {GameRecord} record
   * @param {boolean} isOnScreen the database then waits until the frame is out
   */
  async save(record, isOnScreen) {
    this.#lastSaved = record;
    const saved = await save(record, isOnScreen && !document.hidden ? afterFrame() : undefined);
    if (saved.id !== record.id || saved.forked) this.#onMoved(saved);
  }
}
