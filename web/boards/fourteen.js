/**
 * @import { Card } from "../types.js"
 * @import { Scene } from "./places.js"
 */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { icon } from "../shell/icons.js";
import { cardFace, spokenName } from "./card.js";
import { isLegal, placeOf } from "./places.js";

/**
 * @param {Scene} scene
 * @param {Card} card
 * @param {number} place
 */
function cardButton({ board, note, picked }, { card, name, free }, place) {
  const mark = note.marks[card];
  const isPartner =
    free && picked.length === 1 && isLegal(board, [placeOf(board, picked[0]), place]);
  return html`<button
    class="spot ${isPartner ? "partner" : ""}"
    data-key=${card}
    data-card=${card}
    data-mark=${mark ?? nothing}
    ?data-hint=${mark === "hint"}
    aria-label=${spokenName([name, `column ${place + 1}`, !free && "covered", isPartner && "a partner"], mark)}
    aria-pressed=${free ? picked.includes(card) : nothing}
    aria-disabled=${free ? nothing : "true"}
  >${cardFace(card)}</button>`;
}

/** @param {Scene} scene */
export function drawFourteen(scene) {
  const { columns = [], cards_left } = scene.board;
  const { heights = [] } = scene.status;
  const [upper, lower] = [heights.slice(0, 6), heights.slice(6)].map((row) => Math.max(2, ...row));
  const knotted = scene.note.tone === "knot";
  return html`<div
    class="columns ${knotted ? "knotted" : ""} ${cards_left ? "" : "cleared"}"
    role="group"
    aria-label="Board"
    .style=${`--upper:${upper};--lower:${lower}`}
  >
    ${columns.map(
      (column, place) => html`<div class="column" data-number=${place + 1}>
        ${repeat(
          column,
          ({ card }) => card,
          (card) => cardButton(scene, card, place),
        )}
      </div>`,
    )}
    ${cards_left ? nothing : html`<p class="all-out">${icon("check")}All out</p>`}
  </div>`;
}
