/**
 * The engine replays what was done before it was ready, and then opens a link.
 *
 * @import { Context, GameRecord } from "../engine/boundary.js"
 * @import { DraftAttempt } from "./draft-attempt.js"
 */

import { now } from "../base/clock.js";
import { callNow, EngineLost, Refusal } from "../engine/client.js";
import { newId, removeDraft } from "../storage/drafts.js";
import { people } from "../storage/group.js";
import { mend } from "../storage/mending.js";
import { loadCards, save } from "../storage/records.js";
import { replayDrafts } from "../storage/replaying.js";
import { hasGuide, switchesOn } from "../storage/settings.js";

/**
 * @param {string} game
 * @param {GameRecord[]} others
 * @returns {Context}
 */
export function contextFor(game, others) {
  const options = { guide: hasGuide(game), switches: switchesOn() };
  return { new_id: newId(), now: now(), options, people: people(), others };
}

/**
 * Open a link as the engine would have done when the player arrived at it.
 *
 * @param {DraftAttempt} early
 */
export async function openLink({ arrival, draft, precomputed }) {
  const { link, id, began, agreed = false } = arrival;
  const { outcomes, passedOver } = await replayDrafts(id);
  const replayed = draft && outcomes.get(draft.id);
  const discard = () => passedOver.forEach(removeDraft);
  const route = await callNow("route", { link }).catch((error) => {
    if (error instanceof Refusal && !(error instanceof EngineLost)) discard();
    throw error;
  });
  const { records, unreadable } = await loadCards(route);
  const opened = await callNow("open_link", {
    link,
    wish: {
      attempt: replayed?.attempt ?? arrival.attempt ?? null,
      agreed,
      fallback_record: arrival.record,
      findings: precomputed?.findings ?? null,
      unreadable,
    },
    context: { ...contextFor(route.game, records), new_id: id, now: began },
  });
  if (opened.repaired) await mend();
  if (opened.received) save(opened.received);
  return {
    ...opened,
    problem: opened.problem ?? replayed?.problem ?? null,
    stored: records.find((record) => record.id === opened.reply.record.id) ?? null,
    discard,
  };
}
