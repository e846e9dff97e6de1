/**
 * The games whose moves wait for the engine.
 *
 * @import { Text } from "../language/say.js"
 * @typedef {object} DraftedGame
 * @property {string} link
 * @property {string} id of the attempt
 * @property {Text} title
 * @property {Text} name
 * @property {boolean} isDaily
 * @property {boolean} isOver whether no move is left
 */
import { site } from "../engine/site.js";
import { allDrafts, attemptIn } from "../storage/drafts.js";
import { cardsOf } from "./placeholder/deal.js";
import { parseLink } from "./placeholder/link.js";
import { traceOf, viewAfter } from "./traces.js";

/** @returns {Promise<DraftedGame[]>} the latest first */
export async function draftedGames() {
  const played = (await allDrafts()).filter(([, { steps }]) => steps.length);
  const traces = played.map(([, draft]) => traceOf(draft));
  const latest = new Map(traces.map((trace) => [trace.address, trace]));
  return [...latest.values()].reverse().flatMap((trace) => {
    const parsed = parseLink(trace.draft.link, site);
    if (!parsed) return [];
    const { address: link, game, name, source } = parsed;
    const isOver = viewAfter(parsed, cardsOf(parsed), trace)?.board?.legal?.length === 0;
    const isDaily = game.on_home && "day" in source;
    return { link, id: attemptIn(trace.draft), title: game.title, name, isDaily, isOver };
  });
}
