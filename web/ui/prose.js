/**
 * Cards in a sentence. A message has 7♦; the eye gets a drawn suit, and the ear a name.
 *
 * @import { Text } from "../language/say.js"
 */
import { html } from "lit-html";
import { suitPicture } from "../boards/kit/card.js";
import { CARD_SIGN, cardName, faceOf, rankText } from "../boards/kit/card-names.js";
import { inWords } from "../language/say.js";

/** A browser may break a line beside a picture, which would leave a comma to start the next. */
const CARD_WITH_PUNCTUATION = new RegExp(`(\\p{Ps}?)${CARD_SIGN.source}([\\p{Pe}\\p{Term}]*)`, "u");

/** @param {string} face */
function drawCard(face) {
  const [rank, suit] = face;
  return html`<span class="named suit-${suit}" translate="no"><span aria-hidden="true" data-rank=${rankText(rank)}>${suitPicture(suit)}</span><span class="unseen">${cardName(face)}</span></span>`;
}

/** @param {Text} text */
export function prose(text) {
  const [start, ...rest] = inWords(text).split(CARD_WITH_PUNCTUATION);
  /** @type {unknown[]} */
  const parts = [start];
  while (rest.length) {
    const [before, sign, after, words] = rest.splice(0, 4);
    parts.push(
      html`<span class="unbroken">${before}${drawCard(faceOf(sign))}${after}</span>`,
      words,
    );
  }
  return parts;
}
