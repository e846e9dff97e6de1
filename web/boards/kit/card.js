/**
 * @import { CardView, Note } from "../../engine/boundary.js"
 * @typedef {Note["marks"][string]} Mark
 */
import { html } from "lit-html";

/** @type {Record<string, string>} Shapes, because phones turn the suit characters into emoji. */
const SUIT_PATHS = {
  C: "M12 1.8a4.7 4.7 0 0 0-3.9 7.4 4.7 4.7 0 1 0 2.7 6.9c-.2 2.7-1 4.6-2.6 6.4h7.6c-1.6-1.8-2.4-3.7-2.6-6.4a4.7 4.7 0 1 0 2.7-6.9A4.7 4.7 0 0 0 12 1.8z",
  D: "M12 1.2q3.8 6 8.7 10.8-4.9 4.8-8.7 10.8Q8.2 16.8 3.3 12 8.2 7.2 12 1.2z",
  H: "M12 22C5.8 16.4 2 12.8 2 8.3 2 5.2 4.3 2.8 7.2 2.8c1.9 0 3.8 1.1 4.8 3.1 1-2 2.9-3.1 4.8-3.1C19.7 2.8 22 5.2 22 8.3c0 4.5-3.8 8.1-10 13.7z",
  S: "M12 1.3C6.8 6.7 2.5 9.5 2.5 13.6a4.5 4.5 0 0 0 8.3 2.5c-.2 2.7-1 4.6-2.6 6.4h7.6c-1.6-1.8-2.4-3.7-2.6-6.4a4.5 4.5 0 0 0 8.3-2.5c0-4.1-4.3-6.9-9.5-12.3z",
};

/**
 * @param {string} suit
 * @param {string} [place]
 */
export const suitPicture = (suit, place = "") =>
  html`<svg class=${place} viewBox="0 0 24 24"><path d=${SUIT_PATHS[suit]} /></svg>`;

/**
 * A card's picture. Whatever holds it gives it a name.
 *
 * @param {{face: string, id?: string}} card its id is what motion follows
 */
export function cardFace({ face, id = face }) {
  const [rank, suit] = face;
  return html`<span class="card suit-${suit}" data-face=${face} data-id=${id} data-rank=${rank === "T" ? "10" : rank} aria-hidden="true">
    ${suitPicture(suit, "corner")}${suitPicture(suit, "pip")}
  </span>`;
}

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
  knot: "lit",
  needy: "needs a partner",
  partner: "a partner",
  blocker: "blocks",
  taken: "paired already",
};

/**
 * @param {(string | false | null | undefined)[]} parts
 * @param {Mark | undefined} mark
 */
export const spokenName = (parts, mark) =>
  [...parts, mark && MARK_WORDS[mark]].filter(Boolean).join(", ");
