/**
 * What the engine sends. pyengine/app/display.py describes the same shapes from the other side.
 *
 * @typedef {"fourteen" | "puzzle" | "classic"} Game
 * @typedef {{card: string, name: string, free?: boolean}} Card
 * @typedef {{label: string, command: string}} Action
 * @typedef {{label: string, value: string}} Figure
 * @typedef {{name: string, hand: string, short: string, points: number, strong: boolean}} Line
 * @typedef {{score: number | null, proven: boolean}} Best
 */

/**
 * @typedef {object} Result how one attempt stands
 * @property {string} id
 * @property {string} link
 * @property {string} text
 * @property {string} short
 * @property {number | null} stars
 * @property {boolean} done
 */

/**
 * The page reads only these fields of a record, and stores the rest as it came.
 *
 * @typedef {object} GameRecord
 * @property {number} v
 * @property {string} id
 * @property {string} deal
 * @property {string} shared
 * @property {string} moves
 * @property {string} began
 * @property {string} played
 * @property {string | null} ended
 */

/**
 * @typedef {object} Note
 * @property {string} text
 * @property {string} tone
 * @property {Action[]} actions
 * @property {Record<string, string>} marks by card, or by poker cell
 * @property {Record<string, number>} labels
 * @property {boolean} helps
 */

/**
 * @typedef {object} Board
 * @property {number} picks how many places make a move
 * @property {number[][] | null} legal null when any places will do
 * @property {Card[][]} [columns]
 * @property {number} [cards_left]
 * @property {(Card | null)[]} [cells]
 * @property {Line[]} [lines]
 * @property {number} [score]
 * @property {Card | null} [in_hand]
 * @property {number} [to_place]
 */

/**
 * @typedef {object} Status
 * @property {string | null} [level]
 * @property {number[]} [heights] of the columns as dealt
 * @property {number} [peak]
 * @property {number | null} [target]
 * @property {number} [stars]
 * @property {number[]} [star_scores]
 * @property {number | null} [coach]
 * @property {Best | null} [best]
 */

/**
 * @typedef {object} View
 * @property {Game} game
 * @property {string} title
 * @property {string} name
 * @property {string} link
 * @property {string} position_link
 * @property {string} result
 * @property {string | null} cards_text
 * @property {Board} board
 * @property {Status} status
 * @property {Note} note
 * @property {Action[]} menu
 * @property {{undo: boolean, redo: boolean, restart: boolean}} can
 * @property {string | null} milestone
 * @property {boolean} guided whether the player has got past the guide
 * @property {boolean} pending whether a search has more to add
 * @property {string} [weights] the coach's file, which hints and searches need
 */

/**
 * @typedef {object} Frame one stop of a tour
 * @property {string} kind
 * @property {string} title
 * @property {number} index
 * @property {number} count
 * @property {boolean} plays
 * @property {Note} note
 * @property {Board} board
 */

/**
 * @typedef {object} Report
 * @property {string} title
 * @property {string} text
 * @property {Figure[]} figures
 * @property {(Board & {title: string})[]} [grids]
 * @property {{expected: number[], luck: number[]}} [curve]
 * @property {Action[]} [costliest]
 * @property {Action[]} actions
 * @property {boolean} helps
 */

/**
 * @typedef {object} Screen
 * @property {() => string} title
 * @property {() => unknown} draw
 * @property {(event: KeyboardEvent) => boolean} [onKey] true if it used the key
 * @property {() => void} [refresh] the day or the stored games have changed
 * @property {(record: GameRecord) => void} [follow] another tab has saved this record
 * @property {() => void} [leave]
 */

export {};
