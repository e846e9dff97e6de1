/**
 * The one list of boards. A game names its board in its `about`.
 *
 * @import { Board, Boards, CardView, Dealing } from "../engine/boundary.js"
 * @import { Effect } from "./kit/effect.js"
 * @import { Scene } from "./kit/places.js"
 * @import { Text } from "../language/say.js"
 */
import * as columns from "./columns.js";
import * as placings from "./placings.js";
import * as swaps from "./swaps.js";

/**
 * @template {Board} Shape
 * @typedef {object} Drawer
 * @property {(scene: Scene<Shape>) => unknown} drawStatus the figures above the board
 * @property {(scene: Scene<Shape>) => unknown} drawBoard
 * @property {(scene: Scene<Shape>) => unknown} [drawAside] what stands beside it, or in a sheet
 * @property {Text} [asideTitle]
 * @property {(before: Shape, after: Shape) => Effect} moveEffect answers a move, once it has been drawn
 * @property {(board: Shape) => boolean} [isCleared] whether the stage is free for a result's card
 * @property {(board: Shape, place: number) => string} [cardAt] if the board has locks
 * @property {(piles: CardView[][], dealing: Dealing, known?: Shape) => Shape} [dealtBoard] the deal,
 *   before any engine, with the figures of a board that the engine drew earlier
 * @property {(board: Shape, places: number[], piles: CardView[][]) => Shape} [optimisticMove] the board
 *   after a legal move, unscored
 * @property {(board: Shape, key: string) => string | null} [explainPick] what the marks around a
 *   picked spot mean
 * @property {(board: Shape, key: string) => string | null} [study] what to announce of a spot that
 *   makes no move, if it can be picked just to look at
 */

/** @type {{[Name in keyof Boards]: Drawer<Boards[Name]>}} */
const BOARDS = { columns, placings, swaps };

/**
 * @param {string} name
 * @returns {Drawer<Board>} which must be given only the boards of games that name it
 */
export const drawerFor = (name) => Reflect.get(BOARDS, name);
