/**
 * Five rows and five columns, each with its score at its end.
 *
 * @import { Board, CardView, ClassicNote, HandPoints, LineEnd } from "../../engine/boundary.js"
 * @import { Scene } from "./places.js"
 * @typedef {Board & {cells: (CardView | null)[], lines: LineEnd[], score: number, hands: HandPoints[]}} GridBoard
 *   which has no lines until the engine has scored it
 */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { locale, numberText } from "../../language/locale.js";
import { commas, inWords, say } from "../../language/say.js";
import { cardFace, spokenName } from "./card.js";
import { cardName } from "./card-names.js";
import { icon } from "./icons.js";
import { isLegal } from "./places.js";

const SIDE = 5;
/** A cell that loses this many points gets the deepest shade. */
const DEEPEST_LOSS = 20;

/** @param {number} line the rows come before the columns */
export const cellsOf = (line) =>
  Array.from({ length: SIDE }, (_, at) =>
    line < SIDE ? line * SIDE + at : at * SIDE + line - SIDE,
  );

/** @param {number} loss */
const lossLabel = (loss) =>
  html`<span class="loss" aria-hidden="true" .style=${`--depth:${Math.min(1, loss / DEEPEST_LOSS)}`}>
    ${loss ? `−${numberText(loss < 10 ? loss : Math.round(loss))}` : "0"}
  </span>`;

/** @param {Scene<GridBoard>} scene */
export const heldFace = ({ board, held }) => board.cells[Number(held)]?.face;

/**
 * @param {string | undefined} face
 * @param {string | undefined} held
 */
export function likeness(face, held) {
  if (!face || !held || face === held) return null;
  if (face[0] === held[0]) return "rank";
  return face[1] === held[1] ? "suit" : null;
}

/** @param {number} gain */
const gainLabel = (gain) =>
  html`<span class="gain" aria-hidden="true" data-gain="${gain < 0 ? "−" : "+"}${Math.abs(gain)}"></span>`;

/**
 * @param {CardView | null} card
 * @param {number} cell
 */
function spokenCell(card, cell) {
  const [row, column] = [Math.floor(cell / SIDE) + 1, (cell % SIDE) + 1];
  return commas(
    card ? cardName(card.face) : say("empty"),
    say("row {row}, column {column}", { row, column }),
  );
}

/** @param {ReturnType<typeof likeness>} like */
const spokenLikeness = (like) => like && (like === "rank" ? say("same rank") : say("same suit"));

/**
 * @param {Scene<GridBoard, ClassicNote>} scene
 * @param {CardView | null} card
 * @param {number} cell
 */
function cellButton(scene, card, cell) {
  const { board, note, picked, preview, locked } = scene;
  const like = likeness(card?.face, heldFace(scene));
  const isLocked = locked.some((key) => board.locks?.[key].places.includes(cell));
  const [mark, loss, label] = [note.marks[cell], note.losses?.[cell], note.labels?.[cell]];
  const name = label ? inWords(label) : null;
  const swaps = board.picks > 1;
  const [isPicked, isOpen] = [picked.includes(String(cell)), swaps || isLegal(board, [cell])];
  const gain = preview?.key === String(cell) ? preview.board.score - board.score : undefined;
  // Most cells are untouched by a move.
  return guard(
    [locale, card?.id, like, isLocked, mark, loss, name, isPicked, isOpen, gain],
    () => html`<button
    class="spot ${card ? "" : "empty"}"
    data-key=${cell}
    data-cell=${cell}
    data-card=${card?.face ?? nothing}
    data-mark=${mark ?? nothing}
    data-match=${like ?? nothing}
    ?data-locked=${isLocked}
    ?data-hint=${mark === "hint"}
    aria-label=${spokenName([spokenCell(card, cell), spokenLikeness(like), isLocked && say("locked"), loss !== undefined && say("loses {points}", { points: loss }), name], mark)}
    aria-pressed=${swaps ? isPicked : nothing}
    aria-disabled=${isOpen ? nothing : "true"}
  >${card ? cardFace(card) : nothing}${loss === undefined ? nothing : lossLabel(loss)}${gain === undefined ? nothing : gainLabel(gain)}${name ? html`<span class="cell-label" aria-hidden="true">${name}</span>` : nothing}</button>`,
  );
}

/**
 * @param {(CardView | null)[]} cells
 * @param {number} picks
 * @returns {GridBoard}
 */
export const unscoredGrid = (cells, picks) => ({
  picks,
  places: Object.fromEntries(cells.map((_, cell) => [cell, cell])),
  legal: null,
  cells,
  lines: [],
  score: 0,
  hands: [],
});

/** @param {GridBoard} board */
export const scoreOf = ({ lines, score }) => (lines.length ? score : null);

const UNSCORED = html`<div class="line-end blank" aria-hidden="true"><b>·</b></div>`;

/**
 * A tap on it locks the line, or asks about it, as the board says.
 *
 * @param {Scene<GridBoard>} scene
 * @param {LineEnd} line
 * @param {number} index
 */
function lineEnd({ board, preview, locked, inWalkthrough }, line, index) {
  const key = `line-${index}`;
  const { short, points, tier } = preview?.board.lines[index] ?? line;
  const [locks, asks] = [board.locks, board.asks].map(
    (keys) => !inWalkthrough && Boolean(keys?.[key]),
  );
  const [change, isLocked] = [Math.sign(points - line.points), locked.includes(key)];
  // Most lines are untouched by a move.
  return guard(
    [locale, inWords(short), points, tier, change, locks, asks, isLocked],
    () => html`<button
    class="line-end ${points ? "" : "blank"}"
    data-tier=${tier || nothing}
    data-key=${key}
    data-change=${["down", nothing, "up"][change + 1]}
    aria-pressed=${locks ? isLocked : nothing}
    aria-disabled=${locks || asks ? nothing : "true"}
  >
    <span class="unseen">${spokenLine(line, locks, asks)}</span> <b>${points}</b> <span>${inWords(short)}</span>${isLocked ? icon("lock") : nothing}
  </button>`,
  );
}

/**
 * @param {LineEnd} line
 * @param {boolean} locks
 * @param {boolean} asks
 */
function spokenLine({ name: line }, locks, asks) {
  // Translators: For a screen reader, before a number. {line} is, for example, "Row 1".
  if (locks) return say("Lock {line}, points:", { line });
  return asks
    ? say("What can be made in {line}, points:", { line })
    : say("{line}, points:", { line });
}

/** @param {ClassicNote} note */
const lineBands = ({ lines = {} }) =>
  Object.entries(lines).map(([key, mark]) => {
    const line = Number(key);
    const area =
      line < SIDE
        ? `${line + 1} / 1 / span 1 / span ${SIDE}`
        : `1 / ${line - SIDE + 1} / span ${SIDE} / span 1`;
    return html`<div class="band" data-band=${mark} .style=${`grid-area:${area}`}></div>`;
  });

/** @param {Scene<GridBoard, ClassicNote>} scene */
export function drawGrid(scene) {
  const { cells, lines } = scene.board;
  const scored = lines.map((line, index) => lineEnd(scene, line, index));
  const ends = lines.length ? scored : Array(2 * SIDE).fill(UNSCORED);
  return html`<div class="grid" role="group" aria-label=${say("Board")}>
    ${lineBands(scene.note)}
    ${cells.map((card, cell) => [
      cellButton(scene, card, cell),
      cell % SIDE === SIDE - 1 ? ends[Math.floor(cell / SIDE)] : nothing,
    ])}
    ${ends.slice(SIDE)}
    <button class="aside-opener" @click=${scene.openAside}>${icon("cards")}${/* Translators: A small button, as wide as one card. */ say("Cards")}</button>
  </div>`;
}
