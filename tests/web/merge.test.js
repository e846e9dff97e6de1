import assert from "node:assert/strict";
import test from "node:test";
import { covers, holderOf, merge } from "../../web/storage/merge.js";

const record = (moves, changes = {}) => ({
  v: 2,
  id: "a",
  deal: "#/puzzle/1",
  began: "2027-01-01T09:00:00.000+00:00",
  moves,
  ended: null,
  watched: 0,
  summary: { score: 1 },
  ...changes,
});

const storeOf = (...values) => new Map(values.map((value) => [value.id, value]));

function merged(...batches) {
  const stored = new Map();
  for (const batch of batches) merge(stored, [batch].flat());
  return stored;
}

const journals = (stored) =>
  Object.fromEntries([...stored].map(([id, value]) => [id, value.moves]));

test("the longer journal stands, whichever comes first", () => {
  assert.deepEqual(journals(merged(record("ab"), record("ab cd"))), { a: "ab cd" });
  assert.deepEqual(journals(merged(record("ab cd"), record("ab"), record(""))), { a: "ab cd" });
});

test("a journal is compared by whole entries", () => {
  assert.deepEqual(journals(merged(record("he"), record("help"))), { a: "he", "a+": "help" });
});

test("copies that part are both kept, and swapping them again adds nothing", () => {
  let [here, there] = [storeOf(record("ab ef")), storeOf(record("ab cd"))];
  for (let swap = 0; swap < 3; swap++) {
    [here, there] = [
      merged([...here.values()], [...there.values()]),
      merged([...there.values()], [...here.values()]),
    ];
    assert.deepEqual(journals(here), { a: "ab cd", "a+": "ab ef" });
    assert.deepEqual(there, here);
  }
  assert.deepEqual(
    merge(
      here,
      [...there.values()].map((copy) => ({ ...copy })),
    ),
    {
      put: [],
      removed: [],
    },
  );
});

test("playing on from a copy that has changed its id finds its place", () => {
  const stored = merged(record("ab ef"), record("ab cd"), record("ab ef gh"));
  assert.deepEqual(journals(stored), { a: "ab cd", "a+": "ab ef gh" });
  assert.equal(holderOf(stored.values(), record("ab ef")).id, "a+");
});

test("a fuller summary survives an equal journal", () => {
  const fuller = record("a", { summary: { score: 1, coach: 90 } });
  const barer = record("a", { watched: 5000 });
  assert.deepEqual(merged(fuller, barer), storeOf(fuller));
  assert.deepEqual(merged(barer, fuller), storeOf(fuller));
});

test("a result made on one device survives the same moves on another", () => {
  const quick = record("ab", { ended: "one", summary: { score: 52, seconds: 60 } });
  const slow = record("ab help", { ended: "two", summary: { score: 52, seconds: 600 } });
  assert.equal(merged(quick, slow).size, 2);
  assert.equal(merged(quick, { ...quick, moves: "ab help" }).size, 1);
});

test("a result that counts survives a copy that became practice", () => {
  const counted = record("a b", { ended: "one", practice: false });
  const later = record("a b practice", { ended: "one", practice: true });
  assert.equal(merged(counted, later).size, 2);
  assert.equal(merged(later, counted).size, 2);
});

test("of two equal copies, the one that was on screen longer stands", () => {
  const [less, more] = [record("ab", { watched: 1 }), record("ab", { watched: 2 })];
  assert.deepEqual(merged(less, more), storeOf(more));
  assert.deepEqual(merged(more, less), storeOf(more));
});

test("attempts that share only an id are both kept", () => {
  assert.equal(merged(record("ab"), record("ab cd", { began: "another day" })).size, 2);
  assert.equal(merged(record("ab"), record("ab cd", { deal: "#/puzzle/2" })).size, 2);
});

test("other attempts with a like id are left alone", () => {
  const stored = merged(record("ab", { id: "a1" }), record("ab cd"));
  assert.deepEqual(journals(stored), { a1: "ab", a: "ab cd" });
});

test("a value that cannot be read keeps its place", () => {
  for (const odd of [record("ab", { summary: null }), record("ab", { v: 3 }), { id: "a" }]) {
    const stored = storeOf(odd);
    merge(stored, [record("ab cd")]);
    assert.deepEqual(stored, storeOf(odd, record("ab cd", { id: "a+" })));
  }
});

test("an upgrade replaces its format 1 copies, and no other", () => {
  const old = (id, moves) => record(moves, { id, v: 1 });
  const stored = storeOf(old("a", "ab"), old("a+", "zz"), old("a++", "ab"), old("a++++", "ab"));
  const { removed } = merge(stored, [record("ab practice")]);
  assert.deepEqual(journals(stored), { a: "ab practice", "a+": "zz" });
  assert.deepEqual(removed, ["a++", "a++++"]);
  assert.equal(stored.get("a").v, 2);
});

/** A seeded stream of whole numbers below a limit. */
function chance(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

function randomCopy(below) {
  const pick = (...options) => options[below(options.length)];
  return record(Array.from({ length: below(4) }, () => pick("ab", "cd")).join(" "), {
    id: pick("a", "a+", "a++", "b"),
    ended: pick(null, null, "one", "two"),
    watched: below(2),
    summary: pick(
      { score: 1 },
      { score: 2, best: 9 },
      { best: 8, score: 2 },
      { score: 1, coach: 3 },
    ),
  });
}

test("neither order, grouping nor repetition makes a difference, and nothing is lost", () => {
  const below = chance(14);
  for (let round = 0; round < 500; round++) {
    const copies = Array.from({ length: 2 + below(7) }, () => randomCopy(below));
    const shuffled = copies
      .map((copy) => [below(1000), copy])
      .sort(([one], [other]) => one - other)
      .map(([, copy]) => copy);
    const cut = below(copies.length);
    const halves = [shuffled.slice(0, cut), shuffled.slice(cut)];
    const whole = merged(copies);
    assert.deepEqual(merged(...shuffled, ...copies), whole);
    assert.deepEqual(merged(...halves.map((half) => [...merged(half).values()])), whole);
    for (const copy of copies) assert.ok([...whole.values()].some((kept) => covers(kept, copy)));
  }
});

test("the changes that it reports bring a store to the same state", () => {
  const below = chance(7);
  const [stored, mirror] = [new Map(), new Map()];
  for (let round = 0; round < 300; round++) {
    const { put, removed } = merge(stored, [randomCopy(below)]);
    for (const copy of put) mirror.set(copy.id, copy);
    for (const id of removed) mirror.delete(id);
    assert.deepEqual(mirror, stored);
  }
});
