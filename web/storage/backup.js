/**
 * Taking all of a device's games out, and merging another's in.
 *
 * @import { GameRecord } from "../engine/boundary.js"
 * @import { Contents } from "./backup-file.js"
 */

import { FORMAT } from "../base/constants.js";
import { say } from "../language/say.js";
import { BadBackup, isNewer } from "./backup-file.js";
import { allDrafts, attemptIn } from "./drafts.js";
import { adoptGroup, group } from "./group.js";
import { mend } from "./mending.js";
import { isRecord, originalId } from "./merge.js";
import { loadAsStored, saveAll, upgrade } from "./records.js";
import { whenReplayed, withDraftsReplayed } from "./replaying.js";
import { settings } from "./settings.js";
import { checkValues } from "./validation.js";

/** A deal that was only looked at is stored too, but a player would not call it a game. */
const isGame = (/** @type {GameRecord} */ record) => record.status !== "seen";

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
 * Throws BadBackup if nothing can be stored.
 *
 * @param {Contents} contents
 * @param {(done: number) => void} onProgress from 0 to 1
 */
export async function mergeBackup({ values, drafts, group: theirs }, onProgress) {
  const known = values.filter((value) => !isNewer(value));
  const checked = await checkValues(known, onProgress);
  const { records, causes } = await withDraftsReplayed(drafts, checked.records);
  await upgrade();
  await whenReplayed();
  await mend();
  const { before, after } = await saveAll(records).catch(() => {
    throw new BadBackup(say("Storage is full or blocked, so nothing was restored. Keep the file."));
  });
  adoptGroup(theirs);
  /** @param {Map<string, unknown>} stored */
  const journals = (stored) =>
    [...stored.values()]
      .filter(isRecord)
      .filter(isGame)
      .map(({ id, moves }) => `${originalId(id)} ${moves}`);
  const held = new Set(journals(before));
  const added = journals(after).filter((journal) => !held.has(journal)).length;
  return {
    added,
    already: records.filter(isGame).length - added,
    newer: values.length - known.length,
    damaged: [...checked.causes, ...causes],
  };
}
