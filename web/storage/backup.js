/**
 * Taking all of a device's games out, and merging another's in.
 *
 * @import { Checked, GameRecord } from "../engine/boundary.js"
 * @import { Contents } from "./backup-file.js"
 * @import { Stored } from "./merge.js"
 */

import { FORMAT } from "../base/constants.js";
import { say } from "../language/say.js";
import { BadBackup, isNewer } from "./backup-file.js";
import { byId, RECORDS, withDatabase } from "./database.js";
import { allDrafts, attemptIn } from "./drafts.js";
import { adoptGroup, group } from "./group.js";
import { mend } from "./mending.js";
import { isRecord, merge, originalId } from "./merge.js";
import { pendingWrites } from "./pending-writes.js";
import { loadAsStored, saveAll, upgrade } from "./records.js";
import { whenReplayed, withDraftsReplayed } from "./replaying.js";
import { settings } from "./settings.js";
import { tellThisTab } from "./tabs.js";
import { checkValues } from "./validation.js";

/** A deal that was only looked at is stored too, but a player would not call it a game. */
const isGame = (/** @type {GameRecord} */ record) => record.status !== "seen";

/** It needs no engine, and reads no further than the first. */
export async function hasGames() {
  if ((await allDrafts()).some(([, { steps }]) => steps.length)) return true;
  if (pendingWrites().filter(isRecord).some(isGame)) return true;
  return withDatabase(async (database) => {
    let cursor = await database.transaction(RECORDS).store.openCursor();
    while (cursor && !isGame(cursor.value)) cursor = await cursor.continue();
    return cursor !== null;
  }).catch(() => false);
}

/**
 * Every stored value goes in, readable or not, since a later version may be able to read it. So do
 * the drafts, and a backup needs no engine.
 *
 * @returns {Promise<{contents: Contents, games: number}>}
 */
export async function gatherBackup() {
  // Drafts first: one that is replayed meanwhile is then in both lists, and not in neither.
  const drafts = (await allDrafts()).map(([, draft]) => draft);
  const { records, unreadable, isWhole } = await loadAsStored();
  const old = unreadable.filter((value) => Object(value).v < FORMAT);
  const played = [...records.filter(isGame), ...old].map((record) => Object(record).id);
  const drafted = drafts.filter(({ steps }) => steps.length).map(attemptIn);
  return {
    contents: { values: [...records, ...unreadable], drafts, isWhole, settings, group },
    games: new Set([...played, ...drafted]).size,
  };
}

/**
 * @param {Contents} contents
 * @param {(done: number) => void} onProgress from 0 to 1
 * @returns {Promise<Checked & {newer: number}>} once the device's own records are ready for a merge
 */
async function checkBackup({ values, drafts }, onProgress) {
  const known = values.filter((value) => !isNewer(value));
  const checked = await checkValues(known, onProgress);
  const { records, causes } = await withDraftsReplayed(drafts, checked.records);
  await upgrade();
  await whenReplayed();
  return { records, causes: [...checked.causes, ...causes], newer: values.length - known.length };
}

/**
 * The games that a merge has brought, or taken further.
 *
 * @param {Stored} before
 * @param {Stored} after
 */
function gamesGained(before, after) {
  const games = (/** @type {Stored} */ stored) =>
    [...stored.values()].filter(isRecord).filter(isGame);
  const journal = (/** @type {GameRecord} */ { id, moves }) => `${originalId(id)} ${moves}`;
  const held = new Set(games(before).map(journal));
  return games(after).filter((record) => !held.has(journal(record)));
}

/**
 * What `mergeBackup` would add. Nothing is stored.
 *
 * @param {Contents} contents
 */
export async function previewBackup(contents) {
  const { records, causes, newer } = await checkBackup(contents, () => {});
  const before = byId((await loadAsStored()).records);
  const after = new Map(before);
  merge(after, records);
  return { gained: gamesGained(before, after), newer, damaged: causes };
}

/**
 * Throws BadBackup if nothing can be stored.
 *
 * @param {Contents} contents
 * @param {(done: number) => void} onProgress from 0 to 1
 */
export async function mergeBackup(contents, onProgress) {
  const { records, causes, newer } = await checkBackup(contents, onProgress);
  await mend();
  const { before, after } = await saveAll(records).catch(() => {
    throw new BadBackup(say("Storage is full or blocked, so nothing was added."));
  });
  adoptGroup(contents.group);
  tellThisTab(null);
  const added = gamesGained(before, after).length;
  return { added, already: records.filter(isGame).length - added, newer, damaged: causes };
}
