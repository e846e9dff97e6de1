/**
 * Columns of overlapping cards, of which the uncovered ones can be picked.
 *
 * @import { CardView, ColumnsBoard, Dealing } from "../engine/boundary.js"
 * @import { Scene } from "./kit/places.js"
 */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { icon } from "../shell/icons.js";
import { cardFace, spokenName } from "./kit/card.js";
import { isLegal } from "./kit/places.js";

/**
 * @param {Scene<ColumnsBoard>} scene
 * @param {CardView} card
 * @param {number} place
 */
function cardButton({ board, note, picked }, card, place) {
  const { id, face, name } = card;
  const [mark, free] = [note.marks[id], id in board.places];
  const isPartner = free && picked.length === 1 && isLegal(board, [board.places[picked[0]], place]);
  return html`<button
    class="spot ${isPartner ? "partner" : ""}"
    data-key=${id}
    data-card=${face}
    data-mark=${mark ?? nothing}
    ?data-hint=${mark === "hint"}
    aria-label=${spokenName([name, `column ${place + 1}`, !free && "covered", isPartner && "a partner"], mark)}
    aria-pressed=${free ? picked.includes(id) : nothing}
    aria-disabled=${free ? nothing : "true"}
  >${cardFace(card)}</button>`;
}

/** @param {Scene<ColumnsBoard>} scene */
export function drawBoard(scene) {
  const { columns, heights, cards_left } = scene.board;
  const [upper, lower] = [heights.slice(0, 6), heights.slice(6)].map((row) => Math.max(2, ...row));
  const knotted = scene.note.tone === "knot";
  return html`<div
    class="columns ${knotted ? "knotted" : ""} ${cards_left ? "" : "cleared"}"
    role="group"
    aria-label="Board"
    .style=${`--upper:${upper};--lower:${lower}`}
  >
    ${columns.map(
      (column, place) => html`<div class="column" data-pile data-number=${place + 1}>
        ${repeat(
          column,
          ({ id }) => id,
          (card) => cardButton(scene, card, place),
        )}
      </div>`,
    )}
    ${cards_left ? nothing : html`<p class="all-out">${icon("check")}All out</p>`}
  </div>`;
}

/**
 * @param {CardView[][]} columns
 * @param {Dealing} dealing
 * @returns {ColumnsBoard}
 */
export function sketch(columns, { partners }) {
  const tops = columns.flatMap((column, place) =>
    column.slice(-1).map((card) => ({ ...card, place })),
  );
  return {
    picks: 2,
    places: Object.fromEntries(tops.map(({ id, place }) => [id, place])),
    legal: tops.flatMap((one, at) =>
      tops
        .slice(at + 1)
        .filter((other) => partners?.[one.face[0]] === other.face[0])
        .map((other) => [one.place, other.place]),
    ),
    columns,
    heights: columns.map(({ length }) => length),
    cards_left: columns.flat().length,
    level: null,
  };
}

/** @param {ColumnsBoard} board */
export const drawStatus = ({ cards_left, level }) => html`
  <p class="left"><b data-testid="cards-left">${cards_left}</b> cards left</p>
  ${level ? html`<p class="level ${level}"><span class="unseen">Level: </span>${level}</p>` : nothing}
`;
