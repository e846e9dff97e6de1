/**
 * What the device has of some cards, as far as the page can tell without the engine.
 *
 * @import { Board, Draft, GameRecord } from "../engine/boundary.js"
 * @import { Cards } from "./placeholder/deal.js"
 * @import { ParsedLink } from "./placeholder/link.js"
 * @import { PageView } from "./placeholder/view.js"
 *
 * @typedef {object} Trace a record or a draft
 * @property {Draft} draft a record is a draft with no steps
 * @property {GameRecord | null} record that the steps go on from
 * @property {string | null} key of the draft, if it is stored
 * @property {string | null} address null for a look, since the engine has yet to say what it opened
 * @property {string} began
 * @property {string} played
 * @property {(string | null)[]} journal with null where the page cannot tell the entry
 * @property {number} watched
 */

import { dayIn } from "../base/clock.js";
import { dayAfter } from "../base/dates.js";
import { site } from "../engine/site.js";
import { sentences } from "../language/say.js";
import { allDrafts, attemptIn, isPlayed, newDraft } from "../storage/drafts.js";
import { addressOf } from "../storage/recent-boards.js";
import { loadCards } from "../storage/records.js";
import { hasGuide } from "../storage/settings.js";
import { cardsKey, cardsOf } from "./placeholder/deal.js";
import { parseLink } from "./placeholder/link.js";
import { entryFor, plainNote, viewOf } from "./placeholder/view.js";

/**
 * @param {Draft} draft
 * @param {string | null} [key]
 * @returns {Trace}
 */
export function traceOf(draft, key = null) {
  const record = /** @type {GameRecord | null} */ (draft.record);
  const { link, steps, began, played, watched } = draft;
  const address = addressOf({ record }) || (parseLink(link, site)?.address ?? link);
  return {
    draft,
    record,
    key,
    address: isPlayed(draft) ? address : null,
    began: record?.began ?? began,
    played: played ?? record?.played ?? began,
    journal: [
      ...(record?.moves.split(" ").filter(Boolean) ?? []),
      ...steps.map(({ command }) => entryFor(command)),
    ],
    watched: steps.reduce((sum, step) => sum + step.watched, (record?.watched ?? 0) + watched),
  };
}

/** @param {GameRecord} record */
export const traceOfRecord = (record) =>
  traceOf({ ...newDraft(addressOf({ record }) ?? "", record), isSeen: true, plays: true });

/** @type {Map<string, string>} a daily's cards may take a search */
const keysByLink = new Map();

/** @param {Draft} draft */
function cardsIn({ link, record }) {
  const parsed = !record && !keysByLink.has(link) && parseLink(link, site);
  const cards = parsed && cardsOf(parsed);
  if (cards) keysByLink.set(link, cardsKey(cards));
  return Object(record).cards ?? keysByLink.get(link);
}

/**
 * @param {{deal: string, cards: string}} route
 * @returns {Promise<Trace[]>}
 */
export async function tracesOf(route) {
  const [drafts, { records }] = await Promise.all([allDrafts(), loadCards(route)]);
  const seen = drafts.filter(([, draft]) => draft.isSeen || draft.steps.length);
  return [
    ...records.map(traceOfRecord),
    ...seen
      .filter(([, draft]) => cardsIn(draft) === route.cards)
      .map(([key, draft]) => traceOf(draft, key)),
  ];
}

/** @param {Trace} trace */
const hasMoved = ({ draft, record }) =>
  draft.steps.length > 0 || (record?.status ?? "seen") !== "seen";

/**
 * The attempt that is wished for, or else the one that was last played, as far as it has got.
 *
 * @param {Trace[]} traces of equals, the first is taken
 * @param {string | null | undefined} id
 * @returns {Trace | undefined}
 */
export function wishedOrLatest(traces, id) {
  const wished = traces.find(({ draft }) => attemptIn(draft) === id);
  const [latest] = traces.toSorted(
    (one, other) =>
      Number(hasMoved(other)) - Number(hasMoved(one)) ||
      Date.parse(other.played) - Date.parse(one.played),
  );
  return traces
    .filter(({ began }) => began === (wished ?? latest).began)
    .sort(
      (one, other) => other.journal.length - one.journal.length || other.watched - one.watched,
    )[0];
}

/**
 * Whether the engine is sure to open this attempt: the link holds no moves, and no rule about days
 * can put another attempt in its place.
 *
 * @param {ParsedLink} parsed
 * @param {Trace} trace
 * @param {string} arrived the time
 */
export function isSureToOpen({ deal, address, source }, trace, arrived) {
  if (address !== deal) return false;
  if (!("day" in source)) return true;
  const began = dayIn(trace.began);
  return source.day <= dayAfter(began) && (hasMoved(trace) || began === dayIn(arrived));
}

/**
 * Whether these cards have had no other attempt, look or challenge, and so there is nothing to judge.
 *
 * @param {Trace} own
 * @param {Trace[]} traces
 */
export const isAlone = (own, traces) =>
  traces.every(
    ({ address, began, journal }) =>
      address === own.address &&
      began === own.began &&
      journal.every((entry, at) => entry && entry === own.journal[at]),
  );

/**
 * @param {ParsedLink} parsed
 * @param {Cards | null | undefined} cards
 * @param {Trace} trace
 * @param {Board} [known] as for `viewOf`
 * @returns {PageView | null} null if the page cannot read its journal
 */
export function viewAfter(parsed, cards, { journal, began }, known) {
  const entries = journal.filter((entry) => entry !== null);
  if (entries.length < journal.length) return null;
  const [view, { game, source }] = [viewOf(parsed, cards, entries, known), parsed];
  const isPast = game.on_home && "day" in source && source.day < dayIn(began);
  // As in the engine, a newcomer has no streak to lose.
  if (!isPast || entries.length || hasGuide(game.id)) return view;
  return { ...view, note: plainNote(sentences(site.is_past, game.rule)) };
}
