/**
 * One entry in progress. Each step waits for the one before, so quick taps keep their order.
 *
 * @import { CardStep, Entry, KeyStep, Slot } from "../../engine/boundary.js"
 * @import { Game } from "../../engine/site.js"
 * @import { Point } from "./saved-entry.js"
 */

import { today } from "../../base/clock.js";
import { redraw } from "../../base/redraw.js";
import { call } from "../../engine/client.js";
import { say, sentences } from "../../language/say.js";
import { announce, showError } from "../../ui/notices.js";
import { dealWritten } from "../kit/written.js";
import { readEntry, writeEntry, writeText } from "./saved-entry.js";

/** @type {KeyStep} */
const LOOK = { do: "look" };

export class EntrySession {
  /** @type {Entry | null} */
  shown = null;
  /** The rank that waits for its suit. */
  rank = "";
  /** @type {string | null} what the text box holds, while the engine has yet to read it */
  #unread = null;
  #isMidTyping = false;
  #queue = Promise.resolve();
  #saved;
  #onStep;

  /**
   * @param {Game} game
   * @param {() => void} onStep called when a step has been drawn
   */
  constructor(game, onStep) {
    this.game = game;
    this.#saved = readEntry(game.id);
    this.#onStep = onStep;
    this.#inTurn(() => this.#show(this.#saved.now, LOOK));
  }

  get text() {
    return this.#unread ?? this.#saved.now.text;
  }

  get canUndo() {
    return this.#saved.earlier.length > 0 || this.rank !== "";
  }

  /** @param {string} rank */
  pickRank(rank) {
    this.rank = rank;
    redraw();
  }

  /**
   * A suit never waits for a rank: after one stray tap, every card would take the suit before it.
   *
   * @param {string} suit
   */
  pickSuit(suit) {
    this.#step(this.rank ? { do: "card", face: this.rank + suit } : { do: "suit" });
  }

  erase() {
    if (!this.dropPicked()) this.#step({ do: "erase" });
  }

  insert() {
    this.#step({ do: "insert" });
  }

  /** @returns {boolean} whether there was half a card to drop */
  dropPicked() {
    if (!this.rank) return false;
    this.pickRank("");
    return true;
  }

  /** @param {(shown: Entry) => Slot} slot worked out in its turn, from the entry as it is then */
  choose(slot) {
    this.#inTurn(async () => {
      this.#isMidTyping = false;
      if (this.shown) await this.#show({ ...this.#saved.now, at: slot(this.shown) }, LOOK);
    });
  }

  /**
   * @param {string} text
   * @param {boolean} [isKeystroke] a run of these is one step for Undo
   * @param {string} [pasted] the part that is new, which may be meant to replace the rest
   */
  type(text, isKeystroke = false, pasted = "") {
    [this.#unread, this.rank] = [text, ""];
    writeText(this.game.id, text);
    this.#inTurn(async () => {
      // A keystroke edits the cards that were there. A paste brings others.
      const mended = isKeystroke && this.#saved.now.mended;
      const from = { text: dealWritten(text) ?? text, at: null, mended, pasted };
      await this.#change(from, LOOK, isKeystroke);
      if (this.#unread === text) this.#unread = null;
    });
  }

  clear() {
    this.type("");
    announce(say("Cleared. Undo brings it back."));
  }

  undo() {
    if (this.dropPicked()) return;
    this.#inTurn(async () => {
      this.#isMidTyping = false;
      const point = this.#saved.earlier.pop();
      if (point) announce(sentences(say("Undone."), (await this.#show(point, LOOK)).said));
    });
  }

  /** @returns {Promise<Entry | null>} the entry after every step so far, with any obstacle shown */
  async check() {
    await this.#step({ do: "check" });
    return this.shown;
  }

  /** @param {CardStep | KeyStep} step */
  #step(step) {
    this.dropPicked();
    return this.#inTurn(async () => announce((await this.#change(this.#saved.now, step)).said));
  }

  /** @param {() => Promise<unknown>} work */
  #inTurn(work) {
    this.#queue = this.#queue.then(work).then(() => {
      writeEntry(this.game.id, this.#saved);
      redraw();
      this.#onStep();
    }, showError);
    return this.#queue;
  }

  /**
   * @param {Point & {pasted?: string}} from
   * @param {CardStep | KeyStep} step
   */
  async #change(from, step, isKeystroke = false) {
    const before = this.#saved.now;
    const shown = await this.#show(from, step);
    const goesOn = isKeystroke && this.#isMidTyping;
    if (shown.text !== before.text && !goesOn) this.#saved.earlier.push(before);
    this.#isMidTyping = isKeystroke;
    return shown;
  }

  /**
   * @param {Point & {pasted?: string}} from
   * @param {CardStep | KeyStep} step
   */
  async #show({ text, at, mended, pasted = "" }, step) {
    const state = { text, at, pasted, is_mended: Boolean(mended) };
    const shown = await call("entry", { ...state, step, game: this.game.id, today: today() });
    this.shown = shown;
    this.#saved.now = { text: shown.text, at: shown.at, mended: shown.is_mended };
    return shown;
  }
}
