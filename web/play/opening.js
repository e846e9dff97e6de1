/**
 * The engine replays what was done before it was ready, and then opens a link.
 *
 * @import { Context, Draft, GameRecord } from "../engine/boundary.js"
 * @import { Visit } from "../base/router.js"
 * @import { PlaceholderBoard } from "./draft-attempt.js"
 */

import { now } from "../base/clock.js";
import { callNow, EngineLost, Refusal } from "../engine/client.js";
import { baseGameOf, gameNamed } from "../engine/site.js";
import { allDrafts, newId, removeDraft } from "../storage/drafts.js";
import { writeSnapshot } from "../storage/recent-boards.js";
import { countUnreadable, loadOnly, save } from "../storage/records.js";
import { settings, switchesOn } from "../storage/settings.js";
import { tellThisTab } from "../storage/tabs.js";

/** @type {Promise<unknown>} */
let replaying = Promise.resolve();

/**
 * @param {string} game
 * @param {GameRecord[]} others
 * @returns {Context}
 */
export function contextFor(game, others) {
  const options = {
    guide: !settings.guided.includes(baseGameOf(gameNamed(game)).id),
    switches: switchesOn(),
  };
  return { new_id: newId(), now: now(), options, others };
}

/** @param {string} link */
async function recordsAt(link) {
  const { game, deal, cards } = await callNow("route", { link });
  // A value that cannot be read may name its deal and not its cards.
  const [kin, own] = await Promise.all([loadOnly("cards", cards), loadOnly("deal", deal)]);
  return { context: contextFor(game, kin.records), unreadable: countUnreadable(own.unreadable) };
}

/**
 * @param {PlaceholderBoard} placeholder
 * @param {Visit} wish
 */
export async function openLink({ arrival, draft, precomputed }, wish) {
  const { context, unreadable } = await recordsAt(arrival.link);
  const opened = await callNow("open_link", {
    link: arrival.link,
    arrival: {
      wanted: wish.attempt ?? null,
      agreed: wish.agreed || draft.isSeen,
      fallback_record: draft.record,
      findings: precomputed?.findings ?? null,
      unreadable,
    },
    context: { ...context, new_id: arrival.id, now: arrival.began },
  });
  const stored = context.others.find(({ id }) => id === opened.reply.record.id) ?? null;
  return { ...opened, stored };
}

/**
 * Turn every tab's drafts into records, in order, since cards seen on one board bear on the next.
 *
 * @param {PlaceholderBoard} [onScreen] its draft needs no replay if it has no steps, as it is about to be opened
 * @returns what became of that board's steps, if it has any
 */
export function replayDrafts(onScreen) {
  const replayed = replaying.then(async () => {
    let own = null;
    for (const [key, draft] of await allDrafts()) {
      const isOwn = key === onScreen?.key;
      if (isOwn && !draft.steps.length) continue;
      const outcome = await replay(key, draft);
      if (isOwn) own = outcome;
    }
    // Another tab, or an engine that was then lost, may have replayed it already.
    return (
      own ??
      (onScreen?.key && onScreen.draft.steps.length ? replay(onScreen.key, onScreen.draft) : null)
    );
  });
  replaying = replayed.catch(() => {});
  return replayed;
}

/**
 * @param {string} key
 * @param {Draft} draft
 */
async function replay(key, draft) {
  try {
    const { context } = await recordsAt(draft.link);
    const { records, problem } = await callNow("replay_draft", { draft, context });
    let id;
    for (const record of records) ({ id } = await save(record));
    const record = records.at(-1);
    if (record && draft.steps.length && !problem) writeSnapshot({ record, view: null }, false);
    removeDraft(key);
    if (record) tellThisTab(record.cards);
    return { id, problem };
  } catch (error) {
    if (error instanceof EngineLost) throw error;
    // A link that is refused has no game to keep. After a fault, the draft waits for a mended engine.
    if (error instanceof Refusal) removeDraft(key);
    else console.error(error);
    return null;
  }
}
