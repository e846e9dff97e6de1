/**
 * What an attempt can do, with the engine (engine-attempt.js) or without it (draft-attempt.js).
 *
 * @import { EngineCommand, GameRecord, Reply } from "../engine/boundary.js"
 * @import { PageView } from "./placeholder/view.js"
 *
 * @typedef {"judged" | "drafted" | "unsaved" | "waiting"} Standing Whether the engine answers each
 *   move; or the page draws it, and keeps it or has no room to; or the cards are only on show.
 *
 * @typedef {object} Attempt `watched` is the time on screen since it was last told any, in milliseconds
 * @property {Standing} standing
 * @property {string | null} id null until it is known which attempt this is
 * @property {PageView | null} view
 * @property {GameRecord | null} record if the engine has judged all of it
 * @property {boolean} hasUnjudgedMoves
 * @property {(command: EngineCommand, watched: number) => Promise<Reply | null>} act null without
 *   the engine. It rejects with NeedsEngine, or with a Refusal
 * @property {(isOnScreen: boolean) => void} keep stores what `act` has changed
 * @property {(watched: number, isOnScreen: boolean) => void} keepTime
 * @property {(isOnScreen: boolean) => Promise<boolean>} catchUp takes in what the device has of
 *   these cards, and says whether another tab has played on in this very attempt
 */

/** The page cannot tell what this command does. */
export class NeedsEngine extends Error {}
