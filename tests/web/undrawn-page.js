/** All of the page below its screens, wired as main.js wires it. */
import { now, today } from "../../web/base/clock.js";
import { call } from "../../web/engine/client.js";
import { engineEvents, startEngine } from "../../web/engine/lifecycle.js";
import { inWords } from "../../web/language/say.js";
import { Sitting } from "../../web/play/sitting.js";
import { gatherBackup, mergeBackup } from "../../web/storage/backup.js";
import { backupText } from "../../web/storage/backup-file.js";
import { readBackup } from "../../web/storage/backup-text.js";
import { load, loadRows, saveLeftovers } from "../../web/storage/records.js";
import { whenReplayed } from "../../web/storage/replaying.js";
import { changeSettings } from "../../web/storage/settings.js";
import { onSavedElsewhere } from "../../web/storage/tabs.js";

let sitting;
const failed = (error) => error.name === "AbortError" || reportError(error);
const ignore = () => {};

changeSettings({ guided: ["fourteen", "puzzle", "classic"] });
startEngine();
saveLeftovers();
engineEvents.addEventListener("ready", () => sitting || whenReplayed());
onSavedElsewhere(() => sitting?.follow());
document.addEventListener("visibilitychange", () => document.hidden || sitting?.follow());

export const page = {
  inWords,
  get sitting() {
    return sitting;
  },
  open(link) {
    sitting?.end();
    const listener = { changed: ignore, opened: ignore, wentOn: ignore, forked: ignore };
    sitting = new Sitting(link, { ...listener, refused: reportError, failed });
  },
  backUp: async () => backupText((await gatherBackup()).contents, now()),
  restore: async (text) => mergeBackup(await readBackup(new Blob([text])), ignore),
  records: async () => (await load()).records,
  async streak() {
    const rows = {};
    for (const row of (await loadRows([])).rows) {
      const [, game] = row[1].split("/");
      rows[game] = [...(rows[game] ?? []), row];
    }
    const unreadable = { damaged: 0, newer: 0 };
    const group = { people: { nickname: "", hidden: [], joined: {} }, sets: [], records: [] };
    return (await call("home", { rows, unreadable, group, today: today() })).streak;
  },
};
