/**
 * How a move is answered. The page has a sound for each.
 *
 * @typedef {"move" | "pair" | "good" | "better" | "rare" | "rarest" | "star"} Effect
 */

export {};
