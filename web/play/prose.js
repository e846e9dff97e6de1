/** Cards in a sentence. The engine writes 7♦; the eye gets a drawn suit, and the ear a name. */
import { html } from "lit-html";
import { suitPicture } from "../boards/kit/card.js";
import { localDates } from "../shell/dates.js";
import { site } from "../site.js";

const CARD = /((?:10|[2-9AJQK])[♣♦♥♠])/;
/** @type {Record<string, string>} */
const SUITS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

/** @param {string} sign */
function drawCard(sign) {
  const [rank, suit] = [sign.slice(0, -1), SUITS[sign.slice(-1)]];
  const name = site.card_names[rank.replace("10", "T") + suit];
  return html`<span class="named suit-${suit}" translate="no"><span aria-hidden="true" data-rank=${rank}>${suitPicture(suit)}</span><span class="unseen">${name}</span></span>`;
}

/** @param {string} text */
export const prose = (text) =>
  localDates(text)
    .split(CARD)
    .map((part, at) => (at % 2 ? drawCard(part) : part));
