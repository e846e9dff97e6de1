import assert from "node:assert/strict";
import test from "node:test";
import { backupText, flawIn, inBatches } from "../../web/storage/backup-file.js";
import { readBackup } from "../../web/storage/backup-text.js";

const read = (text) => readBackup(new Blob([text]));
const written = (values, more) => backupText({ values, drafts: [], isWhole: true, ...more }, "now");

test("whatever is written is read, at any size", async () => {
  const values = Array.from({ length: 60_000 }, (_, id) => ({ id, moves: "ab ".repeat(150) }));
  const more = {
    drafts: [{ link: "#/puzzle/1" }],
    settings: { nickname: "Ana" },
    group: { hidden: ["Bo"] },
  };
  const text = written(values, more);
  assert.ok(text.length > 25 * 2 ** 20);
  assert.deepEqual(await read(text), { values, isWhole: true, ...more });
});

test("a short backup says so", async () => {
  assert.equal((await read(written([], { isWhole: false }))).isWhole, false);
});

test("a byte-order mark and Windows line ends make no difference", async () => {
  const text = JSON.stringify(JSON.parse(written([{ id: 1 }])), null, 2);
  assert.deepEqual((await read(`\ufeff${text.replaceAll("\n", "\r\n")}`)).values, [{ id: 1 }]);
});

for (const [name, text, cause] of [
  ["empty", "", /not a Face Up backup/],
  ["null", "null", /not a Face Up backup/],
  ["cut", written([{ id: 1 }]).slice(0, -3), /cut short/],
  ["nested", "[".repeat(200_000), /not a Face Up backup/],
  ["nested and closed", "[".repeat(5000) + "]".repeat(5000), /not a Face Up backup/],
  ["newer", '{"kind": "faceup-backup", "v": 3}', /newer version/],
  ["without games", '{"kind": "faceup-backup", "v": 1}', /no list of games/],
]) {
  test(`a file that is ${name} is refused`, () => assert.rejects(read(text), cause));
}

test("a file that is too large is refused unread", () =>
  assert.rejects(readBackup({ size: 2 ** 30 }), /500 MiB/));

test("a value that would harm the engine is named", () => {
  assert.match(flawIn(JSON.parse('{"extra": 1e999}')), /too large/);
  assert.match(flawIn(JSON.parse("[".repeat(5000) + "]".repeat(5000))), /nested/);
  assert.equal(flawIn({ id: "a", ended: null, summary: { given_up: 0.5 } }), null);
});

test("batches keep every value, and a deal's attempts together", () => {
  const values = Array.from({ length: 2000 }, (_, id) => ({
    id,
    deal: `#/classic/${id % 700}${id % 2 ? "?table=english" : ""}`,
  }));
  const batches = [...inBatches([null, 5, ...values])];
  assert.ok(batches.length > 4);
  assert.equal(batches.flat().length, 2002);
  const deals = batches.map((batch) => new Set(batch.map((value) => value?.id % 700)));
  assert.equal(deals.flatMap((set) => [...set]).length, 701);
});
