import { call, Refusal } from "../engine/client.js";
import { now, today } from "../shell/clock.js";
import { mergeRecords } from "./database.js";
import { load } from "./records.js";

/** Every stored value goes in, readable or not, since a later version may be able to read it. */
export async function downloadBackup() {
  const backup = { kind: "faceup-backup", v: 1, made: now(), records: await load() };
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(backup)], { type: "application/json" }),
  );
  Object.assign(document.createElement("a"), { href, download: `faceup-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {File} file
 * @returns {Promise<string>} what happened, in words
 */
export async function restoreBackup(file) {
  await call("check_size", { size: file.size });
  const { records, trouble } = await call("read_backup", { text: await file.text() });
  const places = await mergeRecords(records).catch(() => {
    throw new Refusal("Storage is full or blocked, so nothing was restored. Keep the file.");
  });
  const added = places.filter((place) => place.isNew).length;
  const counts = `Games restored: ${added}. Already here: ${places.length - added}.`;
  return trouble ? `${counts} ${trouble}` : counts;
}
