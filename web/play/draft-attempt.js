/**
 * An attempt while there is no engine. If it needs no judgement, the page draws each move and keeps
 * it in a draft. Otherwise the cards are on show and wait, and the page keeps only the look at them.
 *
 * @import { Attempt, Standing } from "./attempt.js"
 * @import { Draft, EngineCommand } from "../engine/boundary.js"
 * @import { Visit } from "../base/router.js"
 * @import { Cards } from "./placeholder/deal.js"
 * @import { PageView } from "./placeholder/view.js"
 * @import { Snapshot } from "../storage/recent-boards.js"
 * @import { Trace } from "./traces.js"
 */

import { now } from "../base/clock.js";
import { DAY_NUMBER } from "../base/constants.js";
import { hasChallenge, withParameter } from "../base/links.js";
import { redraw } from "../base/redraw.js";
import { site } from "../engine/site.js";
import { attemptIn, newDraft, newId, writeDraft } from "../storage/drafts.js";
import { snapshotAt } from "../storage/recent-boards.js";
import { NeedsEngine } from "./attempt.js";
import { precomputedAt } from "./dailies.js";
import { cardsKey, cardsOf } from "./placeholder/deal.js";
import { parseLink } from "./placeholder/link.js";
import { viewOf } from "./placeholder/view.js";
import {
  isAlone,
  isSureToOpen,
  traceOf,
  traceOfRecord,
  tracesOf,
  viewAfter,
  wishedOrLatest,
} from "./traces.js";

/** @implements {Attempt} */
export class DraftAttempt {
  record = null;
  /** @type {PageView | null} */ view;
  /** @type {Draft} the look at the link, with what the player wished to find there */ arrival;

  #parsed;
  #drawnLast;
  /** @type {Cards | null | undefined} dealt only when needed, as a daily may take a search */ #cards;
  /** @type {Trace | null} the attempt, if the page may play it */ #own = null;
  /** @type {Trace | undefined} */ #shown;
  #hasArrived = false;
  #isKept = true;

  /**
   * @param {string} link
   * @param {Visit} wish
   * @param {Snapshot} [onScreen] the board, if the engine was lost in mid-game
   */
  constructor(link, { attempt, agreed = false }, onScreen) {
    this.#parsed = parseLink(link, site);
    const address = this.#parsed?.address ?? link;
    this.precomputed = precomputedAt(address);
    this.#drawnLast = onScreen ?? snapshotAt(address);
    const look = newDraft(link, this.#drawnLast?.record ?? null);
    this.arrival = { ...look, plays: false, attempt, agreed };
    this.view = this.#drawnLast?.view ?? (this.#parsed && viewOf(this.#parsed));
  }

  /** @returns {Standing} */
  get standing() {
    if (this.#hasArrived && !this.#own) return "waiting";
    return this.#isKept ? "drafted" : "unsaved";
  }

  get id() {
    return this.arrival.attempt ?? null;
  }

  get draft() {
    return this.#own?.draft ?? null;
  }

  get hasUnjudgedMoves() {
    return Boolean(this.#shown?.draft.steps.length);
  }

  /**
   * @param {EngineCommand} command
   * @param {number} watched
   */
  async act(command, watched) {
    const longer = this.#after(command, watched);
    const view = longer && this.#drawn(longer);
    if (!longer || !view) {
      this.keepTime(watched);
      throw new NeedsEngine();
    }
    [this.#own, this.#shown, this.view] = [longer, longer, view];
    return null;
  }

  async keep() {
    if (!this.#own) return;
    const [{ draft, key: replaced }, key] = [this.#own, newId()];
    this.#own = { ...this.#own, key };
    const isKept = await writeDraft(key, draft, replaced);
    if (isKept === this.#isKept) return;
    this.#isKept = isKept;
    redraw();
  }

  /** @param {number} watched */
  keepTime(watched) {
    if (!watched || !this.#hasArrived) return;
    if (this.#own) {
      const { draft, key } = this.#own;
      this.#own = traceOf({ ...draft, watched: draft.watched + watched }, key);
      this.keep();
    } else writeDraft(newId(), { ...this.arrival, isSeen: true, played: now(), watched });
  }

  /** @param {boolean} isOnScreen */
  async catchUp(isOnScreen) {
    const [before, traces] = [this.#shown, await this.#traces()];
    const here = traces.filter(({ address }) => address === this.#parsed?.address);
    const fresh = traceOf({ ...this.arrival, link: this.#playedLink(), isSeen: true, plays: true });
    const shown = wishedOrLatest(here, this.arrival.attempt) ?? fresh;
    // Another tab's time on the board says nothing new about it.
    const isSame = before && String(shown.journal) === String(before.journal);
    const view = isSame ? this.view : this.#drawn(shown);
    const isSure = this.#parsed && isSureToOpen(this.#parsed, shown, this.arrival.began);
    // A board that has begun to wait goes on waiting, so that its time is kept in one way.
    const mayPlay = this.standing !== "waiting";
    const isFree =
      isSure && mayPlay && isAlone(shown, traces) && view?.board && this.#showsAllOf(shown);
    [this.#shown, this.#own, this.view] = [shown, isFree ? shown : null, view ?? this.view];
    if (this.#hasArrived) return !isSame;
    // A challenge opens whichever attempt counts.
    if (isFree || (isSure && !hasChallenge(this.arrival.link)))
      this.arrival.attempt = attemptIn(shown.draft);
    this.#keepArrival(shown === fresh, isOnScreen);
    return false;
  }

  /**
   * @param {boolean} isFresh
   * @param {boolean} isOnScreen
   */
  #keepArrival(isFresh, isOnScreen) {
    this.#hasArrived = true;
    const isSeen = !this.#own && isOnScreen && Boolean(this.view?.board);
    if (isSeen || hasChallenge(this.arrival.link)) writeDraft(newId(), { ...this.arrival, isSeen });
    if (isFresh && isOnScreen) this.keep();
  }

  async #traces() {
    const last = this.#drawnLast?.record;
    const cards = last?.cards ?? (this.#dealt() && cardsKey(/** @type {Cards} */ (this.#cards)));
    const stored = this.#parsed && cards ? await tracesOf({ deal: this.#parsed.deal, cards }) : [];
    // Storage may have lost what was on screen, and this tab's own may not be there yet.
    return [this.#own, ...stored, last && traceOfRecord(last)].filter((trace) => !!trace);
  }

  #dealt() {
    this.#cards ??= this.#parsed && cardsOf(this.#parsed);
    return this.#cards;
  }

  /** The engine checks a daily's number against the one that the steps were made on. */
  #playedLink() {
    const [deal, number] = [this.#parsed?.address ?? this.arrival.link, this.#cards?.dayNumber];
    return number ? withParameter(deal, DAY_NUMBER, number) : deal;
  }

  /**
   * Help, practice, a result and giving up each have words that only the engine's own view holds.
   *
   * @param {Trace} trace
   */
  #showsAllOf({ record }) {
    const { took_help, practice, ended, status } = record ?? {};
    const isPlain = !(took_help || practice || ended || status === "resigned");
    return (
      isPlain || Boolean(this.#drawnLast?.view && this.#drawnLast.record.moves === record?.moves)
    );
  }

  /**
   * @param {EngineCommand} command
   * @param {number} watched
   */
  #after(command, watched) {
    if (!this.#own || command.do === "ask") return null;
    const { draft, key } = this.#own;
    // Without Undo, a restart begins another attempt.
    if (command.do !== "move" && !this.view?.controls.some(({ id }) => id === "undo")) return null;
    const step = { command, watched: draft.watched + watched, at: now() };
    return traceOf({ ...draft, steps: [...draft.steps, step], played: step.at, watched: 0 }, key);
  }

  /**
   * @param {Trace} trace
   * @returns {PageView | null} null if the page cannot tell what it leads to
   */
  #drawn(trace) {
    const last = this.#drawnLast;
    const known = last?.record.began === trace.began ? last.view : null;
    if (known && trace.journal.join(" ") === last?.record.moves) return known;
    const view =
      this.#parsed &&
      viewAfter(this.#parsed, this.#dealt(), trace, known?.board ?? this.precomputed?.board);
    if (!view?.board) return null;
    return {
      ...view,
      board: (!trace.journal.length && this.precomputed?.board) || view.board,
      tag: known?.tag ?? null,
      contest: known?.contest ?? null,
      milestone: known?.milestone ?? 0,
    };
  }
}
