/** Lends the page's own merge and packing to the Python tests: a line of JSON in, and a line out. */
import { createInterface } from "node:readline";
import { backupText } from "../../web/storage/backup-file.js";
import { linkOfGames, pack, readBackup } from "../../web/storage/backup-text.js";
import { merge } from "../../web/storage/merge.js";

const JOBS = {
  merge(values, records) {
    const stored = new Map(values.map((value) => [value.id, value]));
    merge(stored, records);
    return [...stored.values()];
  },
  text: (values) => pack(backupText({ values, drafts: [], isWhole: true })),
  link: (games) => linkOfGames(games, { nickname: "Ana" }),
  read: async (text) => (await readBackup(text)).values,
};

for await (const line of createInterface({ input: process.stdin })) {
  const [job, ...given] = JSON.parse(line);
  console.log(JSON.stringify(await JOBS[job](...given)));
}
