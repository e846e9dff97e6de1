/** Cards in words, for a screen reader. */
import { inWords, phrase, say } from "../../language/say.js";

/** A card in a sentence, such as 10♦. */
export const CARD_SIGN = /((?:10|[2-9AJQK])[♣♦♥♠])/;
const SUIT_SIGNS = "♣♦♥♠";
export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."CDHS"];

const RANK_NAMES = [
  // Translators: The ranks, as a screen reader says them.
  phrase("ace"),
  phrase("two"),
  phrase("three"),
  phrase("four"),
  phrase("five"),
  phrase("six"),
  phrase("seven"),
  phrase("eight"),
  phrase("nine"),
  phrase("ten"),
  phrase("jack"),
  phrase("queen"),
  phrase("king"),
];
const SUIT_NAMES = [phrase("clubs"), phrase("diamonds"), phrase("hearts"), phrase("spades")];

/** @param {string} rank */
export const rankName = (rank) => inWords(RANK_NAMES[RANKS.indexOf(rank)]);

/** @param {string} suit */
export const suitName = (suit) => inWords(SUIT_NAMES[SUITS.indexOf(suit)]);

/** @param {string} face */
export const cardName = ([rank, suit]) =>
  // Translators: A card's name for a screen reader, such as "five of diamonds".
  say("{rank} of {suit}", { rank: rankName(rank), suit: suitName(suit) });

/** @param {string} rank as it is printed. The style sheet draws it, so it is never translated */
export const rankText = (rank) => (rank === "T" ? "10" : rank);

/** @param {string} face */
export const cardSign = ([rank, suit]) => rankText(rank) + SUIT_SIGNS[SUITS.indexOf(suit)];

/** @param {string} sign */
export const faceOf = (sign) =>
  sign.slice(0, -1).replace("10", "T") + SUITS[SUIT_SIGNS.indexOf(sign.slice(-1))];

/** @param {import("../../language/say.js").Text} text */
export const aloud = (text) =>
  inWords(text)
    .split(CARD_SIGN)
    .map((part, at) => (at % 2 ? cardName(faceOf(part)) : part))
    .join("");
