/**
 * @import { CardView, Note } from "../../engine/boundary.js"
 * @typedef {Note["marks"][string]} Mark
 */
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { figurePicture, hasFigure } from "./figures.js";
import { pipsPicture } from "./pips.js";
import { suitAt } from "./suits.js";

/**
 * @param {string} suit
 * @param {string} [place]
 */
export const suitPicture = (suit, place = "") =>
  html`<svg class=${place} viewBox="0 0 24 24"><path d=${suitAt(suit, 12, 12)} /></svg>`;

/** @param {string} rank as it is printed. The style sheet draws it, so it is never translated */
export const rankText = (rank) => (rank === "T" ? "10" : rank);

/** @param {string} face as a sentence writes it, such as 10♦ */
export const cardSign = ([rank, suit]) => rankText(rank) + "♣♦♥♠"["CDHS".indexOf(suit)];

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
  html`<span class="picture" role="img" aria-label=${card.name}>${cardFace(card)}</span>`;

/** @type {Record<Mark, string>} How a screen reader hears each mark. */
const MARK_WORDS = {
  hint: "hinted",
  avoid: "crossed",
  guide: "marked",
  played: "marked",
  look: "worth a look",
  lit: "lit",
  needy: "ringed",
  partner: "dashed",
  taken: "paired already",
  never: "striped, can never leave",
  cause: "striped, can never leave",
};

/**
 * @param {(string | false | null | undefined)[]} parts
 * @param {Mark | undefined} mark
 */
export const spokenName = (parts, mark) =>
  [...parts, mark && MARK_WORDS[mark]].filter(Boolean).join(", ");
