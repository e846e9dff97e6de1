/**
 * @import { CardView, Note } from "../../engine/boundary.js"
 * @import { Text } from "../../language/say.js"
 * @typedef {Note["marks"][string]} Mark
 */

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { commas, phrase } from "../../language/say.js";
import { cardName, rankText } from "./card-names.js";
import { figurePicture, hasFigure } from "./figures.js";
import { pipsPicture } from "./pips.js";
import { suitAt } from "./suits.js";

/**
 * @param {string} suit
 * @param {string} [place]
 */
export const suitPicture = (suit, place = "") =>
  html`<svg class=${place} viewBox="0 0 24 24"><path d=${suitAt(suit, 12, 12)} /></svg>`;

/**
 * A card's picture. Whatever holds it gives it a name. It has the parts for every size, and
 * faces.css shows those that suit.
 *
 * @param {{face: string, id?: string}} card its id is what motion follows
 */
export const cardFace = ({ face, id = face }) =>
  guard([face, id], () => {
    const [rank, suit] = face;
    const isFigured = hasFigure(rank);
    const art = isFigured ? figurePicture(rank, suit) : pipsPicture(rank, suit);
    const numeral = rankText(rank);
    return html`<span class="card suit-${suit}" data-face=${face} data-id=${id} data-rank=${numeral} aria-hidden="true"><span class="print ${isFigured ? "figured" : ""}" data-rank=${numeral}>${suitPicture(suit, "corner")}${art}${suitPicture(suit, "pip")}</span></span>`;
  });

/** @param {CardView} card */
export const cardPicture = (card) =>
  html`<span class="picture" role="img" aria-label=${cardName(card.face)}>${cardFace(card)}</span>`;

/** @param {CardView} card */
export const markedPicture = (card) =>
  html`<span class="picture marked" role="img" aria-label=${spokenName([cardName(card.face)], "guide")}>${cardFace(card)}</span>`;

/** @type {Record<Mark, Text>} How a screen reader hears each mark. */
const MARK_WORDS = {
  // Translators: What a screen reader says of a card that has each kind of mark.
  hint: phrase("hinted"),
  guide: phrase("marked"),
  played: phrase("marked"),
  look: phrase("worth a look"),
  lit: phrase("lit"),
  needy: phrase("highlighted"),
  partner: phrase("dashed"),
  taken: phrase("paired already"),
  never: phrase("striped, can never leave"),
};

/**
 * @param {(string | false | null | undefined)[]} parts
 * @param {Mark | undefined} mark
 */
export const spokenName = (parts, mark) => commas(...parts, mark && MARK_WORDS[mark]);
