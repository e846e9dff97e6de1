/**
 * The engine opens a link and plays what was done before it was ready. Nothing is stored here, so
 * if the worker ends on the way the next one can begin again.
 *
 * @import { Context, GameRecord } from "../engine/boundary.js"
 * @import { Early } from "./early.js"
 * @import { Visit } from "../shell/router.js"
 */
import { callNow, EngineLost, Refusal } from "../engine/client.js";
import { now } from "../shell/clock.js";
import { gameNamed, headOf } from "../shell/games.js";
import { settings, switchesOn } from "../shell/settings.js";
import { newId } from "../storage/drafts.js";
import { attemptOf } from "../storage/merge.js";
import { countUnreadable, loadOnly } from "../storage/records.js";

/**
 * @param {string} game
 * @param {GameRecord[]} others
 * @returns {Context}
 */
export function contextFor(game, others) {
  const options = {
    guide: !settings.guided.includes(headOf(gameNamed(game)).id),
    switches: switchesOn(),
  };
  return { new_id: newId(), now: now(), options, others };
}

/**
 * @param {Early} early
 * @param {Visit} wish
 */
export async function openEarly({ draft, foreseen }, wish) {
  const { link, steps } = draft;
  const { game, deal, cards } = await callNow("route", { link });
  // A value that cannot be read may name its deal and not its cards.
  const [kin, own] = await Promise.all([loadOnly("cards", cards), loadOnly("deal", deal)]);
  const arrival = {
    wanted: wish.attempt ?? null,
    agreed: wish.agreed ?? false,
    spare: draft.record,
    as_drawn: steps.length > 0,
    findings: foreseen?.findings ?? null,
    unreadable: countUnreadable(own.unreadable),
  };
  const context = { ...contextFor(game, kin.records), new_id: draft.id, now: draft.began };
  const opened = await callNow("open_link", { link, arrival, context });

  let { reply, problem } = opened;
  const toSave = opened.received ? [opened.received] : [];
  // A second tab may have played these same steps, and they must not be judged against themselves.
  const others = opened.others.filter(({ id }) => attemptOf(id) !== attemptOf(reply.record.id));
  for (const { command, watched } of opened.as_drawn ? steps : []) {
    const record = { ...reply.record, watched: reply.record.watched + watched };
    try {
      reply = await callNow("act", {
        record,
        command,
        context: contextFor(game, [...others, ...toSave]),
      });
    } catch (error) {
      if (error instanceof EngineLost || !(error instanceof Refusal)) throw error;
      problem ??= error.message;
      break;
    }
    if (reply.record.id !== record.id) toSave.push(record);
  }
  const stored = kin.records.find(({ id }) => id === reply.record.id) ?? null;
  return {
    ...opened,
    reply,
    problem,
    game,
    toSave,
    stored,
    others: [...new Set([...opened.others, ...toSave])],
  };
}
