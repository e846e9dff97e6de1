/**
 * What was done on a board while there was no engine. It is kept until the engine has played it.
 *
 * @import { EngineCommand, GameRecord } from "../engine/boundary.js"
 * @typedef {{command: EngineCommand, watched: number}} Step with the milliseconds that led to it
 * @typedef {object} Draft
 * @property {string} link as it was opened, with any challenge
 * @property {GameRecord | null} record the attempt so far, or null for the cards as dealt
 * @property {string} id for an attempt that begins here, the same in whichever tab plays it
 * @property {string} began
 * @property {boolean} isSeen whether its cards have been on screen
 * @property {Step[]} steps
 * @property {number} watched since the last step
 */
import { now } from "../shell/clock.js";
import { localKeysAfter, readLocal, writeLocal } from "./local.js";
import { addressOf } from "./snapshot.js";

const DRAFT = "draft:";

/** @type {Map<string, Draft>} for when localStorage is blocked or full */
const inMemory = new Map();

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * @param {string} link
 * @param {GameRecord | null} record
 * @returns {Draft}
 */
export const newDraft = (link, record) => ({
  link,
  record,
  id: newId(),
  began: now(),
  isSeen: false,
  steps: [],
  watched: 0,
});

/**
 * @param {string} address
 * @returns {Draft | null}
 */
export const draftAt = (address) => inMemory.get(address) ?? readLocal(DRAFT + address);

/**
 * @param {string} address
 * @param {Draft | null} draft
 */
export function writeDraft(address, draft) {
  if (writeLocal(DRAFT + address, draft) || !draft) inMemory.delete(address);
  else inMemory.set(address, draft);
}

/** The addresses that have drafts, in the order that their cards were first seen. */
export function draftAddresses() {
  const began = (/** @type {string} */ address) => Date.parse(draftAt(address)?.began ?? "");
  const addresses = new Set([...inMemory.keys(), ...localKeysAfter(DRAFT)]);
  return [...addresses].sort((one, other) => began(one) - began(other));
}

/** Format 1 held one command with the last board, such as "move:0,5", "goto:ab cd" or "undo". */
export function upgradeHeldMove() {
  const board = readLocal("board");
  const address = addressOf(board);
  if (!address || typeof board.held !== "string") return;
  const [verb, rest] = board.held.split(":");
  /** @type {EngineCommand} */
  let command = { do: verb };
  if (verb === "move") command = { do: verb, places: rest.split(",").map(Number) };
  else if (verb === "goto") command = { do: verb, moves: rest.split(" ").filter(Boolean) };
  else if (!["undo", "redo", "restart"].includes(verb)) return;
  writeDraft(address, { ...newDraft(address, board.record), steps: [{ command, watched: 0 }] });
  writeLocal("board", { ...board, held: null });
}
