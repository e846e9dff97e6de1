/**
 * What the card of a result says from all the player's games. It is asked for again only when the
 * result or the day changes, since it reads them all.
 *
 * @import { AfterResult as Words, GameRecord } from "../../engine/boundary.js"
 */

import { today } from "../../base/clock.js";
import { redraw } from "../../base/redraw.js";
import { visit } from "../../base/router.js";
import { call, EngineLost } from "../../engine/client.js";
import { allChoices } from "../../storage/choices.js";
import { storageHealth } from "../../storage/health.js";
import { showError } from "../../ui/notices.js";
import { tellOfRisk } from "../../ui/storage-notices.js";
import { rememberHome } from "../kit/last-home.js";
import { groupForHome, withResults } from "../kit/results.js";

export class AfterResult {
  /** @type {Words | null} */ words = null;

  #askedFor = "";
  #asking = new AbortController();

  /** @param {GameRecord | null} record null while there is no result on show */
  follow(record) {
    const wanted = record ? JSON.stringify([record.id, record.summary, today()]) : "";
    if (wanted === this.#askedFor) return;
    this.#askedFor = wanted;
    this.#asking.abort();
    this.#asking = new AbortController();
    if (!record) this.words = null;
    else
      this.#ask(record, this.#asking.signal).catch((error) =>
        error instanceof EngineLost ? this.expire() : showError(error),
      );
  }

  /** Another tab may have played the game that this one leads to, or an engine may have been lost. */
  expire() {
    this.#askedFor &&= "expired";
  }

  /**
   * @param {GameRecord} record
   * @param {AbortSignal} signal
   */
  async #ask(record, signal) {
    const asked = { record, parent: visit().parent ?? null, choices: allChoices(), today: today() };
    this.words = await withResults(async (stored) =>
      call("after_result", { ...stored, ...asked, group: await groupForHome() }, { signal }),
    );
    // A streak that will be gone with the tab is nothing to announce.
    if (storageHealth.trouble === "nothing-kept") this.words.streak = 0;
    rememberHome(this.words.home);
    tellOfRisk(this.words.home.streak.days);
    redraw();
  }
}
