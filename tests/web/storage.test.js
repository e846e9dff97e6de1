/** Pending writes on their way to IndexedDB, and the index that lists of results read. */
import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

let room = Infinity;
class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    if (!(key in this) && Object.keys(this).length >= room) throw new Error("full");
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}
globalThis.document = { getElementById: () => ({ textContent: '{"version": "one"}' }) };
const { build } = await import("../../web/base/build.js");
const { RESULTS_INDEX, mergeRecords, RECORDS, withDatabase } = await import(
  "../../web/storage/database.js"
);
const { readResultsIndex, rowOf } = await import("../../web/storage/results-index.js");
const { removePending, addPending, pendingWrites } = await import(
  "../../web/storage/pending-writes.js"
);

const record = (id, moves, watched = 0) => ({
  ...{ v: 2, id, deal: "#/puzzle/1", shared: "", began: id, ended: null, moves, watched },
  summary: { score: moves.length },
});
const journals = (records) => records.map(({ moves }) => moves).sort();
const onDisk = () => Object.values(localStorage).map((text) => JSON.parse(text));

beforeEach(() => {
  [globalThis.localStorage, room] = [new Storage(), Infinity];
  removePending(pendingWrites());
});

test("pending writes hold the latest copy at once, until that very copy is saved", () => {
  const [early, late] = [record("a", "ab"), record("a", "ab cd")];
  assert.deepEqual([addPending(early), addPending(late)], [true, true]);
  removePending([early]);
  assert.deepEqual([onDisk(), pendingWrites()], [[late], [late]]);
  removePending([late]);
  assert.deepEqual([onDisk(), pendingWrites()], [[], []]);
});

test("a save does not release the same moves with more time on them", () => {
  addPending(record("a", "ab", 9));
  removePending([record("a", "ab", 5)]);
  assert.deepEqual(onDisk(), [record("a", "ab", 9)]);
});

test("with no room for a copy that has parted, both stay, and it says that one is not safe", () => {
  addPending(record("a", "cd"));
  room = 1;
  assert.equal(addPending(record("a", "ab")), false);
  assert.deepEqual([journals(onDisk()), journals(pendingWrites())], [["cd"], ["ab", "cd"]]);
});

async function storeMany() {
  const records = Array.from({ length: 1000 }, (_, at) => record(`r${at}`, "ab"));
  await withDatabase((database) =>
    Promise.all([RECORDS, RESULTS_INDEX].map((one) => database.clear(one))),
  );
  await mergeRecords(records);
  assert.equal((await readResultsIndex([])).values.size, 1000);
  assert.equal((await readResultsIndex([])).rows.length, 1000);
  return records;
}

test("the index gives rows, and whole values only for what has changed or is asked for", async () => {
  const records = await storeMany();
  await mergeRecords([record("r1", "ab cd")]);
  const { rows, values } = await readResultsIndex(["r2"]);
  assert.deepEqual([...values.values()], [record("r1", "ab cd"), records[2]]);
  assert.equal(rows.length, 998);
  assert.equal(JSON.stringify(rows[0]), JSON.stringify(rowOf(records[0])));
});

for (const [cause, spoil] of Object.entries({
  "another version wrote it": () => Object.assign(build, { version: "two" }),
  "a record came with no mark": () =>
    withDatabase((database) => database.put(RECORDS, record("x", "ab"))),
  "many records were merged at once": () => mergeRecords([record("x", "ab"), record("y", "ab")]),
})) {
  test(`the index is written again when ${cause}`, async () => {
    await storeMany();
    await spoil();
    const { rows, values } = await readResultsIndex([]);
    assert.deepEqual([rows.length, values.size >= 1000], [0, true]);
    assert.equal((await readResultsIndex([])).rows.length, values.size);
  });
}

test("a value that cannot be read is never hidden behind the index", async () => {
  await storeMany();
  await withDatabase((database) => database.put(RECORDS, { id: "odd", v: 3 }));
  await readResultsIndex([]);
  assert.deepEqual([...(await readResultsIndex([])).values.keys()], ["odd"]);
});
