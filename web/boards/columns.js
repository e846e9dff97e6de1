/**
 * Columns of overlapping cards, of which the uncovered ones can be paired.
 *
 * @import { CardView, ColumnsBoard, ColumnsNote } from "../engine/boundary.js"
 * @import { Scene } from "./kit/places.js"
 */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { locale } from "../language/locale.js";
import {
  commas,
  inWords,
  pluralPhrase,
  say,
  sentences,
  withFullStop,
  withMarkup,
} from "../language/say.js";
import { cardFace, spokenName } from "./kit/card.js";
import { cardName, cardSign } from "./kit/card-names.js";
import { icon } from "./kit/icons.js";
import { legalPairs } from "./kit/pairs.js";

const MOST_ACROSS = 6;

/**
 * @param {ColumnsBoard} board
 * @param {string | undefined} picked
 * @param {string} id
 */
function kinship({ partners }, picked, id) {
  if (!picked || picked === id) return null;
  if (partners[picked[0]] === id[0]) return "partner";
  return picked[0] === id[0] ? "rival" : null;
}

/**
 * @param {CardView} card
 * @param {number} place
 */
const spokenCard = ({ face }, place) =>
  commas(cardName(face), say("column {column}", { column: place + 1 }));

/**
 * @param {Scene<ColumnsBoard, ColumnsNote>} scene
 * @param {CardView} card
 * @param {number} place
 */
function cardButton({ board, note, picked }, card, place) {
  const { id, face } = card;
  const [mark, label, kin] = [note.marks[id], note.tags?.[id], kinship(board, picked[0], id)];
  const [isCovered, isPicked] = [!(id in board.places), picked.includes(id)];
  // Most cards are untouched by a move.
  return guard(
    [locale, place, mark, label, kin, isCovered, isPicked],
    () => html`<button
    class="spot"
    data-key=${id}
    data-card=${face}
    data-mark=${mark ?? nothing}
    data-match=${kin ?? nothing}
    ?data-hint=${mark === "hint"}
    ?data-never=${mark === "never"}
    ?data-covered=${isCovered}
    aria-label=${spokenName([spokenCard(card, place), isCovered && say("covered"), kin && (kin === "rival" ? say("same rank") : say("a partner"))], mark)}
    aria-pressed=${isPicked}
  >${cardFace(card)}${drawLabel(label)}</button>`,
  );
}

/** @param {string | undefined} label */
const drawLabel = (label) =>
  label ? html`<span class="label" data-label=${label} aria-hidden="true"></span>` : nothing;

/** @param {Scene<ColumnsBoard>} scene */
export function drawBoard(scene) {
  const { columns, heights, cards_left } = scene.board;
  // Columns that were never dealt are left out, so that a few cards are drawn large.
  const count = Math.max(2, heights.findLastIndex(Boolean) + 1);
  const across = count > MOST_ACROSS ? Math.ceil(count / 2) : count;
  const third = Math.ceil(count / 3);
  const tallest = (/** @type {number} */ first, /** @type {number} */ many) =>
    Math.max(2, ...heights.slice(first, first + many));
  const sizes = {
    count,
    half: across,
    upper: tallest(0, across),
    lower: tallest(across, across),
    third,
    top: tallest(0, third),
    middle: tallest(third, third),
    bottom: tallest(2 * third, third),
  };
  return html`<div
    class="columns ${scene.note.tone === "proof" ? "dimmed" : ""} ${cards_left ? "" : "cleared"}"
    role="group"
    aria-label=${say("Board")}
    ?data-few=${across < MOST_ACROSS}
    ?data-one-row=${across === count}
    ?data-many=${across > MOST_ACROSS}
    .style=${Object.entries(sizes)
      .map(([name, size]) => `--${name}:${size};`)
      .join("")}
  >
    ${columns.slice(0, count).map(
      (column, place) => html`<div class="column" data-pile data-number=${place + 1}>
        ${repeat(
          column,
          ({ id }) => id,
          (card) => cardButton(scene, card, place),
        )}
      </div>`,
    )}
    ${cards_left || scene.isUnderResultCard ? nothing : html`<p class="all-out">${icon("check")}${say("All out")}</p>`}
  </div>`;
}

/**
 * @param {ColumnsBoard} board
 * @param {string} key
 */
export function study(board, key) {
  if (!board.columns.flat().some(({ id }) => id === key)) return null;
  const partners = board.columns.flatMap((column, place) =>
    column
      .filter(({ id }) => kinship(board, key, id) === "partner")
      .map((card) => withFullStop(spokenCard(card, place))),
  );
  return sentences(say("Covered. Its partners:"), ...partners);
}

/**
 * @param {ColumnsBoard} board
 * @param {string} key
 */
export function explainPick(board, key) {
  const kin = board.columns.flat().map(({ id }) => kinship(board, key, id));
  const card = cardSign(key);
  return sentences(
    !(key in board.places) && say("{card} is covered, so it cannot be taken yet.", { card }),
    kin.includes("partner")
      ? say("Dashed cards add to 14 with {card}.", { card })
      : say("No card is left for {card}.", { card }),
    kin.includes("rival") && say("Dotted ones have the same rank."),
  );
}

export const moveEffect = () => /** @type {const} */ ("pair");

/** @param {ColumnsBoard} board */
export const isCleared = ({ cards_left }) => !cards_left;

/**
 * @param {CardView[][]} columns
 * @param {{partners?: Record<string, string>}} rule
 * @param {ColumnsBoard} [known]
 * @returns {ColumnsBoard}
 */
export function dealtBoard(columns, { partners = {} }, known) {
  const tops = columns.flatMap((column, place) =>
    column.slice(-1).map((card) => ({ ...card, place })),
  );
  const ranks = columns.map((column) => column.at(-1)?.face[0] ?? "");
  return {
    picks: 2,
    places: Object.fromEntries(tops.map(({ id, place }) => [id, place])),
    legal: legalPairs(ranks, partners),
    columns,
    heights: known?.heights ?? columns.map(({ length }) => length),
    partners,
    cards_left: columns.flat().length,
    level: known?.level ?? null,
    badge: known?.badge ?? null,
  };
}

/**
 * @param {ColumnsBoard} board
 * @param {number[]} places
 */
export function optimisticMove(board, places) {
  const left = board.columns.map((cards, at) => (places.includes(at) ? cards.slice(0, -1) : cards));
  return dealtBoard(left, board, board);
}

/** @param {Scene<ColumnsBoard>} scene */
export function drawStatus({ board: { cards_left, level, badge } }) {
  const left = withMarkup(pluralPhrase("{count} card left", "{count} cards left", cards_left), {
    count: (number) => html`<b data-testid="cards-left">${number}</b>`,
  });
  return html`
    <p class="left" ?hidden=${!cards_left}>${left}</p>
    ${badge ? html`<p class="level" data-level=${level ?? nothing}>${level ? html`<span class="unseen">${say("Level:")} </span>` : nothing}${inWords(badge)}</p>` : nothing}
  `;
}
