/**
 * The backup file, and which of its values are fit to show to the engine.
 *
 * @typedef {{values: unknown[], drafts: unknown[], isWhole: boolean, settings?: unknown, group?: unknown}} Contents
 */

import { FORMAT } from "../base/constants.js";
import { withoutQuery } from "../base/links.js";
import { say } from "../language/say.js";

const KIND = "faceup-backup";
/** Just under the longest string that a browser can make, so any file that was written is read. */
const MAX_BYTES = 500 * 2 ** 20;
/** Python dies of JSON that is nested some thousands deep, and a record has two levels. */
const DEEPEST = 8;
const BATCH = 250;

/** A backup that is turned down, with a message meant for the player. */
export class BadBackup extends Error {}

/**
 * @param {Contents} contents
 * @param {string} [made]
 */
export function backupText({ values, drafts, isWhole, settings, group }, made) {
  const partial = isWhole ? undefined : true;
  const head = { kind: KIND, v: FORMAT, made, partial, settings, group };
  return JSON.stringify({ ...head, records: values, drafts: drafts.length ? drafts : undefined });
}

/** @param {number} bytes */
export function checkSize(bytes) {
  if (bytes <= MAX_BYTES) return;
  throw new BadBackup(
    say("This is larger than a backup can be ({size} MiB).", { size: MAX_BYTES >> 20 }),
  );
}

/**
 * @param {string} text
 * @returns {Contents}
 */
export function parseBackup(text) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new BadBackup(say("This is not a Face Up backup, or it is cut short."));
  }
  if (backup?.kind !== KIND) throw new BadBackup(say("This is not a Face Up backup."));
  if (isNewer(backup)) {
    throw new BadBackup(say("This backup is from a newer version of Face Up: update the app."));
  }
  const { records: values, drafts = [], partial, settings, group } = backup;
  if (!Array.isArray(values) || !Array.isArray(drafts)) {
    throw new BadBackup(say("This backup is damaged: it has no list of games."));
  }
  return { values, drafts, isWhole: !partial, settings, group };
}

/** @param {unknown} value */
export const isNewer = (value) => Number.isInteger(Object(value).v) && Object(value).v > FORMAT;

/**
 * @param {unknown} value
 * @param {number} [depth]
 * @returns {string | null} why it cannot travel to the engine as JSON, if so
 */
export function flawIn(value, depth = 0) {
  if (typeof value === "number")
    return Number.isFinite(value) ? null : say("a number in it is too large");
  if (typeof value !== "object" || value === null) return null;
  if (depth === DEEPEST) return say("it is nested too deeply");
  for (const part of Object.values(value)) {
    const flaw = flawIn(part, depth + 1);
    if (flaw) return flaw;
  }
  return null;
}

/**
 * Runs of values, in which the attempts at one deal are never apart.
 *
 * @param {unknown[]} values
 * @returns {Generator<unknown[]>}
 */
export function* inBatches(values) {
  /** @type {Map<string, unknown[]>} */
  const byDeal = new Map();
  for (const value of values) {
    const { deal } = Object(value);
    const key = typeof deal === "string" ? withoutQuery(deal) : "";
    const attempts = byDeal.get(key) ?? [];
    byDeal.set(key, attempts);
    attempts.push(value);
  }
  /** @type {unknown[]} */
  let batch = [];
  for (const attempts of byDeal.values()) {
    batch = batch.concat(attempts);
    if (batch.length < BATCH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length) yield batch;
}
