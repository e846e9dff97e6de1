/**
 * The cards that a link stands for.
 *
 * @import { CardView, Dealing } from "../../engine/boundary.js"
 * @import { ParsedLink, Source } from "./link.js"
 * @typedef {{piles: CardView[][], dayNumber?: number}} Cards
 */
import { legalPairs } from "../../boards/kit/pairs.js";
import { dealt, fnv1a } from "./shuffles.js";

/** More than one deck can reach. More cards may be past any such search, so it soon gives up. */
const mostPositions = (/** @type {number} */ cards) => (cards > 52 ? 20_000 : 300_000);
/** A link's number that is further on than this is damaged. */
const MOST_PASSED_OVER = 40;

/**
 * @param {ParsedLink} parsed
 * @returns {Cards | null} null if it takes the engine to tell
 */
export function cardsOf({ source, game: { dealing } }) {
  const found = facesOf(source, dealing);
  if (!found) return null;
  /** @type {Record<string, number>} a later copy of a face has its number in its id */
  const copies = {};
  const piles = found.faces.map((pile) =>
    pile.map((face) => {
      copies[face] = (copies[face] ?? 0) + 1;
      return { id: copies[face] > 1 ? face + copies[face] : face, face };
    }),
  );
  return { piles, dayNumber: found.dayNumber };
}

/**
 * What a record of these cards has in `cards`. The order of the piles makes no difference, nor that
 * of a single pile's cards.
 *
 * @param {Cards} cards
 */
export function cardsKey({ piles }) {
  const faces = piles.map((pile) => pile.map(({ face }) => face));
  const text =
    faces.length === 1
      ? faces[0].sort().join("")
      : faces
          .map((pile) => pile.join(""))
          .sort()
          .join("-");
  return fnv1a(text).toString(16).padStart(8, "0");
}

/**
 * @param {Source} source
 * @param {Dealing} dealing
 * @returns {{faces: string[][], dayNumber?: number} | null}
 */
function facesOf(source, dealing) {
  if ("faces" in source) return source;
  if ("number" in source) return { faces: dealt(dealing, source.number) };
  const seed = (fnv1a(dealing.day_prefix + source.day) ^ dealing.day_mask) >>> 0;
  if (!dealing.day_numbers) return { faces: dealt(dealing, seed) };
  for (let dayNumber = (seed % dealing.day_numbers) + 1; ; dayNumber++) {
    const faces = dealt(dealing, dayNumber);
    const verdict = clears(faces, dealing.partners ?? {});
    if (verdict) return { faces, dayNumber };
    if (verdict === false) continue;
    const { claimed } = source;
    const isLikely = Number.isInteger(claimed) && claimed >= dayNumber;
    if (!isLikely || claimed > dayNumber + MOST_PASSED_OVER) return null;
    return { faces: dealt(dealing, claimed), dayNumber: claimed };
  }
}

/**
 * Whether some order of pairs takes every card. This only picks a day's cards, which the engine
 * picks again.
 *
 * @param {string[][]} piles
 * @param {Record<string, string>} partners
 * @returns {boolean | null} null if there are too many positions to tell
 */
function clears(piles, partners) {
  const ranks = piles.map((pile) => pile.map(([rank]) => rank));
  /** A position's key has the piles' heights as its digits. */
  const worth = ranks.map((_, at) =>
    ranks.slice(0, at).reduce((all, { length }) => all * (length + 1), 1),
  );
  const [lost, most] = [new Set(), mostPositions(ranks.flat().length)];

  const isCovered = (/** @type {string} */ rank) =>
    ranks.some((pile) => pile.includes(rank) && pile.indexOf(rank) < pile.length - 1);

  function pairsToTry() {
    const tops = ranks.map((pile) => pile.at(-1) ?? "");
    const pairs = legalPairs(tops, partners);
    // With none of their kind still covered, taking two cards cannot be wrong.
    const safe = pairs.find(([one, other]) => !isCovered(tops[one]) && !isCovered(tops[other]));
    if (safe) return [safe];
    // Taking from the tallest piles first finds a win far sooner.
    const height = (/** @type {number[]} */ [one, other]) =>
      ranks[one].length + ranks[other].length;
    return pairs.sort((first, second) => height(second) - height(first));
  }

  /**
   * @param {number} key
   * @returns {boolean}
   */
  function search(key) {
    if (!key) return true;
    if (lost.has(key) || lost.size > most) return false;
    for (const [one, other] of pairsToTry()) {
      const [first, second] = [ranks[one].pop() ?? "", ranks[other].pop() ?? ""];
      if (search(key - worth[one] - worth[other])) return true;
      ranks[one].push(first);
      ranks[other].push(second);
    }
    lost.add(key);
    return false;
  }
  const dealtKey = ranks.reduce((key, { length }, at) => key + length * worth[at], 0);
  return search(dealtKey) || (lost.size > most ? null : false);
}
