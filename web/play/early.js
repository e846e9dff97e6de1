/**
 * A board while there is no engine: what can be drawn of it, and what the player does meanwhile.
 *
 * @import { EngineCommand } from "../engine/boundary.js"
 * @import { Picture } from "../sketch/picture.js"
 * @import { Snapshot } from "../storage/snapshot.js"
 */
import { site } from "../site.js";
import { glimpse } from "../sketch/link.js";
import { firstBoard, firstPicture, pencilled } from "../sketch/picture.js";
import { draftAt, newDraft, writeDraft } from "../storage/drafts.js";
import { loadOnly } from "../storage/records.js";
import { snapshotAt } from "../storage/snapshot.js";
import { foreseenAt } from "./dailies.js";

/**
 * Where a link's board and draft are kept.
 *
 * @param {string} link
 */
export function addressFor(link) {
  const seen = glimpse(link, site);
  return seen && !seen.hasMoves ? seen.address : link;
}

export class Early {
  /** @type {Picture | null} with the moves that are pencilled in */ picture = null;
  /** Whether the last command could not be drawn, so that no more can follow it. */
  isHolding = false;

  /** @type {Picture | null} */ #base;
  #glimpse;

  /**
   * @param {string} link
   * @param {Snapshot | null} [onScreen] the board, if the engine was lost in mid-game
   */
  constructor(link, onScreen = null) {
    this.#glimpse = glimpse(link, site);
    this.address = addressFor(link);
    this.foreseen = foreseenAt(this.address);
    const last = onScreen ?? snapshotAt(this.address);
    const left = onScreen ? null : draftAt(this.address);
    // A draft without steps has only its time to give, so a board that is newer takes its place.
    const record = left?.steps.length ? left.record : (last?.record ?? left?.record ?? null);
    this.draft = { ...(left ?? newDraft(link, record)), record };
    if (this.#glimpse?.hasChallenge) this.draft.link = link;
    const isLast =
      record && last?.record.began === record.began && last.record.moves === record.moves;
    this.#base = (isLast && last.view) || (this.#glimpse && firstPicture(this.#glimpse, null));
    this.#pencil();
  }

  get hasChallenge() {
    return Boolean(glimpse(this.draft.link, site)?.hasChallenge);
  }

  /** Draw the cards as dealt, unless the device has a game of them that has gone further. */
  async sketch() {
    const seen = this.#glimpse;
    if (!seen || seen.hasMoves || this.#base?.board || this.draft.record?.moves) return;
    const { records } = await loadOnly("deal", seen.address);
    if (!this.draft.steps.length && records.some(({ moves, shared }) => moves && !shared)) return;
    this.#base = firstPicture(seen, this.foreseen?.board ?? firstBoard(seen));
    this.#pencil();
  }

  /**
   * @param {EngineCommand | null} command null when only time has passed
   * @param {number} watched milliseconds on screen since the last call
   */
  note(command, watched) {
    if (!command) this.#followOtherTab();
    const { draft } = this;
    draft.watched += watched;
    draft.isSeen ||= Boolean(this.picture?.board);
    if (command && !this.isHolding) {
      draft.steps.push({ command, watched: draft.watched });
      draft.watched = 0;
      this.#pencil();
    }
    writeDraft(this.address, draft);
  }

  discard() {
    writeDraft(this.address, null);
  }

  /** Another tab may have pencilled on from here, and writing this draft would undo that. */
  #followOtherTab() {
    const [own, stored] = [this.draft.steps, draftAt(this.address)];
    if (stored?.id !== this.draft.id || stored.steps.length <= own.length) return;
    if (JSON.stringify(stored.steps.slice(0, own.length)) !== JSON.stringify(own)) return;
    this.draft.steps = stored.steps;
    this.#pencil();
  }

  #pencil() {
    const commands = this.draft.steps.map(({ command }) => command);
    if (this.#base) Object.assign(this, pencilled(this.#base, commands, this.#glimpse));
  }
}
