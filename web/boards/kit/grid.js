/**
 * Five rows and five columns, each with its score at its end.
 *
 * @import { Board, CardView, LineEnd } from "../../engine/boundary.js"
 * @import { Scene } from "./places.js"
 * @typedef {Board & {cells: (CardView | null)[], lines: LineEnd[], score: number}} GridBoard
 *   which has no lines until the engine has scored it
 */
import { html, nothing } from "lit-html";
import { cardFace, spokenName } from "./card.js";
import { isLegal } from "./places.js";

const SIDE = 5;
/** A cell that gives up this many points gets the deepest shade. */
const DEEPEST_LOSS = 20;

/** @param {number} loss */
const lossLabel = (loss) =>
  html`<span class="loss" aria-hidden="true" .style=${`--depth:${Math.min(1, loss / DEEPEST_LOSS)}`}>
    ${loss ? `−${loss.toFixed(loss < 10 ? 1 : 0)}` : "0"}
  </span>`;

/**
 * @param {Scene<GridBoard>} scene
 * @param {CardView | null} card
 * @param {number} cell
 */
function cellButton({ board, note, picked }, card, cell) {
  const [mark, loss] = [note.marks[cell], note.losses[cell]];
  const where = `row ${Math.floor(cell / SIDE) + 1}, column ${(cell % SIDE) + 1}`;
  const swaps = board.picks > 1;
  return html`<button
    class="spot ${card ? "" : "empty"}"
    data-key=${cell}
    data-cell=${cell}
    data-card=${card?.face ?? nothing}
    data-mark=${mark ?? nothing}
    ?data-hint=${mark === "hint"}
    aria-label=${spokenName([card?.name ?? "empty", where, loss !== undefined && `gives up ${loss}`], mark)}
    aria-pressed=${swaps ? picked.includes(String(cell)) : nothing}
    aria-disabled=${swaps || isLegal(board, [cell]) ? nothing : "true"}
  >${card ? cardFace(card) : nothing}${loss === undefined ? nothing : lossLabel(loss)}</button>`;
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
});

/** @param {GridBoard} board */
export const scoreOf = ({ lines, score }) => (lines.length ? score : null);

const UNSCORED = html`<div class="line-end blank" aria-hidden="true"><b>·</b></div>`;

/** @param {LineEnd} line */
const lineEnd = ({ name, hand, short, points, strong }) =>
  html`<div
    class="line-end ${strong ? "strong" : ""} ${points ? "" : "blank"}"
    role="img"
    aria-label="${name}: ${hand}, ${points} points"
  >
    <b>${points}</b><span>${short}</span>
  </div>`;

/** @param {Scene<GridBoard>} scene */
export function drawGrid(scene) {
  const { cells, lines } = scene.board;
  const ends = lines.length ? lines.map(lineEnd) : Array(2 * SIDE).fill(UNSCORED);
  return html`<div class="grid" role="group" aria-label="Board">
    ${cells.map((card, cell) => [
      cellButton(scene, card, cell),
      cell % SIDE === SIDE - 1 ? ends[Math.floor(cell / SIDE)] : nothing,
    ])}
    ${ends.slice(SIDE)}
  </div>`;
}
