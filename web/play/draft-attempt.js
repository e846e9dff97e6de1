/**
 * A board while there is no engine: what can be drawn of it, and what the player does meanwhile.
 *
 * @import { Draft, EngineCommand, GameRecord } from "../engine/boundary.js"
 * @import { Visit } from "../base/router.js"
 * @import { Cards } from "./placeholder/deal.js"
 * @import { ParsedLink } from "./placeholder/link.js"
 * @import { PageView } from "./placeholder/view.js"
 * @import { Snapshot } from "../storage/recent-boards.js"
 */

import { now } from "../base/clock.js";
import { DAY_NUMBER, REPLAY } from "../base/constants.js";
import { hasChallenge, withParameter } from "../base/links.js";
import { redraw } from "../base/redraw.js";
import { site } from "../engine/site.js";
import { phrase } from "../language/say.js";
import { allDrafts, newDraft, newId, removeDraft, writeDraft } from "../storage/drafts.js";
import { holderOf } from "../storage/merge.js";
import { snapshotAt } from "../storage/recent-boards.js";
import { loadOnly } from "../storage/records.js";
import { precomputedAt } from "./dailies.js";
import { cardsOf } from "./placeholder/deal.js";
import { parseLink } from "./placeholder/link.js";
import { entryFor, plainNote, viewOf } from "./placeholder/view.js";

/** The page cannot draw what this command does. */
export class NeedsEngine extends Error {}

export class PlaceholderBoard {
  /** @type {PageView | null} */ view;
  /** @type {string | null} where the draft is stored, once it is */ key = null;
  /** Whether the draft will outlive the tab. */
  isKept = true;
  /** Whether the deal stands in for moves that the player has not asked to see. It takes no tap. */
  isVeiled = false;

  #parsed;
  #last;
  /** @type {Cards | null | undefined} dealt only when needed, as a daily may take a search */ #cards;

  /**
   * @param {string} link
   * @param {Snapshot} [onScreen] the board, if the engine was lost in mid-game
   */
  constructor(link, onScreen) {
    this.#parsed = parseLink(link, site);
    this.address = this.#parsed?.address ?? link;
    this.precomputed = precomputedAt(this.address);
    this.hasChallenge = hasChallenge(link);
    this.#last = onScreen ?? snapshotAt(this.address);
    /** The sight of the cards, and any challenge. Steps go into a draft of their own. */
    this.arrival = newDraft(link, this.#last?.record ?? null);
    this.draft = this.arrival;
    this.view = this.#last?.view ?? (this.#parsed && viewOf(this.#parsed));
  }

  /**
   * Draw the position that the device has got to, or else the link's own.
   *
   * @param {Visit} wish
   */
  async restore({ agreed }) {
    const parsed = this.#parsed;
    if (!parsed) return this.keep(0);
    const [drafts, { records }] = await Promise.all([allDrafts(), loadOnly("deal", parsed.deal)]);
    const left = drafts.findLast(
      ([, { link, steps }]) => steps.length && parseLink(link, site)?.address === this.address,
    );
    const last = this.#last?.record;
    const record = last ? (holderOf(records, last) ?? last) : null;
    this.draft = { ...this.draft, record };
    if (left) {
      this.keep(0); // For any challenge in this link.
      [this.key, this.draft] = left;
    }
    const isUnderWay = records.some(
      (one) => one.moves && (one.shared || one.deal) === this.address,
    );
    const view = this.#drawn(this.draft);
    const blank = viewOf(parsed);
    if (left || record) this.view = view ?? blank;
    // Among stored attempts it takes the engine to choose.
    else if (!view || isUnderWay) this.view = blank;
    else if (agreed || !maySpoil(parsed, view)) this.view = view;
    else [this.view, this.isVeiled] = [veiled(parsed, this.#cards, this.draft.link), true];
    // What the engine has drawn before is stored already, but for a challenge.
    if (!left && (!record || this.hasChallenge)) this.keep(0);
  }

  /**
   * @param {Exclude<EngineCommand, {do: "ask"}>} command
   * @param {number} watched milliseconds on screen since the last call
   * @throws {NeedsEngine}
   */
  take(command, watched) {
    const { draft } = this;
    const isFirst = !draft.steps.length;
    const step = { command, watched: watched + (isFirst ? 0 : draft.watched) };
    const longer = { ...draft, steps: [...draft.steps, step], played: now(), watched: 0 };
    const view = this.#drawn(longer);
    if (!view) {
      this.keep(watched);
      throw new NeedsEngine();
    }
    // The engine checks a daily's number against the one that these steps were made on.
    const number = this.#cards?.dayNumber;
    if (isFirst)
      longer.link = number ? withParameter(this.address, DAY_NUMBER, number) : this.address;
    this.view = view;
    this.#write(longer, isFirst ? null : this.key);
  }

  /** @param {number} watched milliseconds on screen since the last call */
  keep(watched) {
    const isSeen = this.draft.isSeen || (Boolean(this.view?.board) && !this.isVeiled);
    this.#write({ ...this.draft, isSeen, watched: this.draft.watched + watched }, this.key);
  }

  discard() {
    if (this.key) removeDraft(this.key);
  }

  /**
   * @param {Draft} draft
   * @param {string | null} replaced
   */
  async #write(draft, replaced) {
    [this.key, this.draft] = [newId(), draft];
    const isKept = await writeDraft(this.key, draft, replaced);
    if (isKept === this.isKept) return;
    this.isKept = isKept;
    redraw();
  }

  /**
   * @param {Draft} draft
   * @returns {PageView | null} null if the page cannot tell what it leads to
   */
  #drawn({ record, steps }) {
    const [parsed, known] = [this.#parsed, this.#last?.view];
    const made = /** @type {GameRecord | null} */ (record)?.moves;
    if (known && !steps.length && made === this.#last?.record.moves) return known;
    if (!parsed) return null;
    const canUndo = parsed.variant.controls.some(({ id }) => id === "undo");
    const entries = steps.flatMap(({ command }) =>
      canUndo || command.do === "move" ? (entryFor(command) ?? []) : [],
    );
    if (entries.length < steps.length) return null;
    const journal = [...(made?.split(" ").filter(Boolean) ?? parsed.moves), ...entries];
    this.#cards ??= cardsOf(parsed);
    const view = viewOf(parsed, this.#cards, journal, known?.board ?? this.precomputed?.board);
    if (!view.board) return null;
    const board = (!journal.length && this.precomputed?.board) || view.board;
    return {
      ...view,
      board,
      tag: known?.tag ?? null,
      contest: known?.contest ?? null,
      milestone: known?.milestone ?? 0,
    };
  }
}

/**
 * Only the engine knows whether a link's moves finish the game.
 *
 * @param {ParsedLink} parsed
 * @param {PageView} view
 */
function maySpoil({ moves, game }, { board }) {
  const isLong = moves.length > (game.free_moves ?? Infinity);
  return moves.length > 0 && (isLong || board?.legal?.length === 0);
}

/**
 * The cards as dealt, with the choice of seeing the moves.
 *
 * @param {ParsedLink} parsed
 * @param {Cards | null | undefined} cards
 * @param {string} link with the moves
 * @returns {PageView}
 */
function veiled(parsed, cards, link) {
  const { board } = viewOf(parsed, cards);
  const note = plainNote(
    parsed.game.free_moves === 0
      ? phrase("This link holds someone's moves. To see them first makes your own game practice.")
      : phrase("This link holds someone's moves. To see them first counts as help."),
    { label: phrase("Play it first"), command: { do: "open", link: parsed.deal } },
    {
      label: phrase("Show their game"),
      command: { do: "reveal", link, topic: REPLAY },
      helps: true,
    },
  );
  return { ...viewOf(parsed), board, note };
}
