/**
 * The groups of cards that the player has locked together. A lock is on the cards, so it lapses
 * when an undo parts them.
 *
 * @import { Board } from "../../engine/boundary.js"
 * @import { Text } from "../../language/say.js"
 * @typedef {{link: string, key: string, cards: string}} Held
 */
import { readLocal, writeLocal } from "../../base/local.js";

const MOST_KEPT = 60;

export class Locks {
  /** @type {Held[]} */ #held;
  #board;

  /** @param {() => {link: string, board: Board, cardAt: (place: number) => string} | null} board */
  constructor(board) {
    const stored = readLocal("locks");
    this.#held = Array.isArray(stored) ? stored.filter(Boolean) : [];
    this.#board = board;
  }

  get keys() {
    if (!this.#held.length) return [];
    return Object.keys(this.#board()?.board.locks ?? {}).filter((key) => this.#isLocked(key));
  }

  /**
   * @param {string} key
   * @returns {boolean} whether it is now locked
   */
  toggle(key) {
    const [lock, wasLocked] = [this.#lockAt(key), this.#isLocked(key)];
    const others = this.#held.filter((one) => one.link !== lock.link || one.key !== key);
    this.#held = (wasLocked ? others : [...others, lock]).slice(-MOST_KEPT);
    writeLocal("locks", this.#held);
    return !wasLocked;
  }

  /**
   * @param {number[]} move
   * @returns {Text | undefined} why a lock refuses it
   */
  refusalOf(move) {
    const locks = this.keys.flatMap((key) => this.#board()?.board.locks?.[key] ?? []);
    return locks.find(({ places }) => new Set(move.map((one) => places.includes(one))).size > 1)
      ?.refusal;
  }

  /** @param {string} key */
  #isLocked(key) {
    const { link, cards } = this.#lockAt(key);
    return this.#held.some((one) => one.link === link && one.key === key && one.cards === cards);
  }

  /**
   * @param {string} key
   * @returns {Held}
   */
  #lockAt(key) {
    const shown = this.#board();
    const cards = shown?.board.locks?.[key].places.map(shown.cardAt) ?? [];
    return { link: shown?.link ?? "", key, cards: cards.sort().join("") };
  }
}
