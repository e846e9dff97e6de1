/**
 * The engine's shuffles over again, so that a deal can be drawn before Python has started.
 * docs/formats.md defines them, and a test holds them to the engine's.
 *
 * @import { Dealing } from "../../engine/boundary.js"
 */

/** @param {string} text */
export function fnv1a(text) {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619);
  return hash >>> 0;
}

/**
 * @param {string[]} ordered
 * @param {number} seed
 */
function freecell(ordered, seed) {
  const deck = [...ordered];
  let state = seed;
  return ordered.map(() => {
    state = (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
    const index = (state >> 16) % deck.length;
    const card = deck[index];
    deck[index] = deck[deck.length - 1];
    deck.pop();
    return card;
  });
}

/**
 * @param {string[]} ordered
 * @param {number} seed
 */
function mulberry(ordered, seed) {
  const deck = [...ordered];
  let state = seed;
  for (let place = deck.length - 1; place > 0; place--) {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    const other = Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * (place + 1));
    [deck[place], deck[other]] = [deck[other], deck[place]];
  }
  return deck;
}

const SHUFFLES = { freecell, mulberry };

/**
 * @param {Dealing} dealing
 * @param {string[]} cards
 */
export const laid = ({ count, piles, lead = 0 }, cards) =>
  Array.from({ length: piles }, (_, pile) =>
    cards.filter((_, at) => at < count && Math.max(at - lead, 0) % piles === pile),
  );

/**
 * @param {Dealing} dealing
 * @param {number} seed
 */
export const dealt = (dealing, seed) =>
  laid(dealing, SHUFFLES[dealing.shuffle](dealing.deck, seed));
