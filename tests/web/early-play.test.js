/** Whether or not the engine is there to see it, what a player does comes to the same. */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SimulatedDevice, stopEngine } from "./simulated-device.js";

const SEEDS = Number(process.env.FACEUP_SEEDS ?? 25);
const DEEDS = 24;
const NEW_YEAR = new Date(2027, 0, 1, 9);
const A_DAY = 24 * 3600 * 1000;
/** A story keeps to one of these, so that it meets the same cards again. */
const LINKS = [
  ["#/classic/2027-01-01", "#/classic/2027-01-02", "#/fourteen/2027-01-02"],
  ["#/classic/2027-01-03", "#/fourteen/2027-01-03", "#/classic/2026-12-31"],
  ["#/classic/7", "#/puzzle/7", "#/classic/7?table=english"],
  ["#/fourteen/1", "#/puzzle/2027-01-01", "#/classic/2027-01-01"],
  [
    "#/classic/7",
    "#/classic/7?by=426f&beat=v1n1a-a1-h1-k12-t754-z95d13b",
    "#/classic/7?moves=v1n3abc",
    "#/puzzle/7?moves=v1n1ab",
  ],
];
const WARNINGS = /is practice|had help|daily is for|past daily|shared game/gi;
const FIELDS = "deal shared moves began played ended watched status helped practice unseen";

after(stopEngine);

function seeded(seed) {
  let state = seed * 7919 + 1;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return Math.floor(state / 97) % count;
  };
}

/** All but their ids, which are random, and what searches have added. */
const judged = (records) =>
  records
    .map((record) => [...FIELDS.split(" ").map((name) => record[name]), record.summary.seconds])
    .map((fields) => fields.join(" | "))
    .sort();

async function restored(backup, time) {
  const { page } = new SimulatedDevice(new Date(time)).newTab();
  assert.deepEqual((await page.restore(backup)).damaged, []);
  return judged(await page.records());
}

/** What the player met on the way, and what the device holds in the end. */
async function story(seed, holdsEngine) {
  const [below, links] = [seeded(seed), LINKS[seed % LINKS.length]];
  const oneOf = (choices) => choices[below(choices.length)];
  const device = new SimulatedDevice(NEW_YEAR, { holdsEngine });
  const met = [];
  let [tab, earlyMoves] = [device.newTab(), 0];

  /** A player who must wait does. */
  async function viewInPlay(needsEngine = false) {
    if (needsEngine || tab.page.sitting.standing === "waiting") await tab.startEngine();
    const { view } = tab.page.sitting;
    const said = tab.page.inWords(view.note.text);
    const cards = (view.board.cells ?? view.board.columns.flat()).map((card) => card?.id);
    // At the end, the result's own words take the tag's place.
    const tag = view.board.legal?.length !== 0 && view.tag?.english;
    met.push([view.link, tag, said.match(WARNINGS), cards].join(" | "));
    return view;
  }
  async function move() {
    const { legal } = (await viewInPlay()).board;
    if (legal?.length === 0) return;
    device.wait(1 + below(900));
    earlyMoves += !tab.hasEngine;
    await tab.act({ do: "move", places: legal ? oneOf(legal) : [below(12), 12 + below(13)] });
  }
  const deeds = {
    move,
    async play() {
      for (let left = oneOf([2, 3, 25]); left; left--) await move();
    },
    async takeBack() {
      const id = oneOf(["undo", "undo", "redo", "restart"]);
      const { controls } = await viewInPlay(tab.page.sitting.view.game === "classic");
      if (controls.find((control) => control.id === id)?.enabled) await tab.act({ do: id });
    },
    async help() {
      const { game, board } = await viewInPlay(true);
      if (game === "fourteen" && board.legal.length) await tab.act({ do: "goto", moves: [] });
    },
    open: () => tab.open(oneOf(links)),
    reload: () => tab.reload(),
    engineComes: () => tab.startEngine(),
    async otherTab() {
      // A friend's moves are judged when an engine opens them, by all that has been played by then.
      if (tab.link.includes("moves=")) await tab.startEngine();
      await tab.setHidden(true);
      const other = device.tabs.find((one) => one !== tab);
      tab = other ?? device.newTab();
      await (other ? tab.setHidden(false) : tab.open(oneOf(links)));
    },
    midnight() {
      device.time += A_DAY;
    },
    async backUp() {
      // The time on screen is stored when the board is left or hidden.
      await tab.setHidden(true);
      const games = await restored(await tab.page.backUp(), device.time);
      if (!holdsEngine) assert.deepEqual(games, judged(await tab.page.records()));
      met.push(games);
      await tab.setHidden(false);
    },
  };
  const likely = ["move", "play", "open", "reload", "otherTab", "backUp"];

  await tab.open(oneOf(links));
  for (let count = 0; count < DEEDS; count++) {
    const deed = oneOf([...Object.keys(deeds), ...likely, ...likely]);
    device.wait(1 + below(5000));
    met.push(deed);
    await deeds[deed]();
  }
  await tab.setHidden(true);
  await tab.startEngine();
  assert.deepEqual(device.errors, []);
  const [records, streak] = [judged(await tab.page.records()), await tab.page.streak()];
  return { outcome: { met, records, streak }, earlyMoves };
}

const tally = { earlyMoves: 0, streaks: 0, warnings: new Set() };

for (let seed = 0; seed < SEEDS; seed++) {
  test(`story ${seed} has the same records, time, streak, warnings and backups`, async () => {
    const [ready, held] = [await story(seed, false), await story(seed, true)];
    assert.deepEqual(held.outcome, ready.outcome);
    tally.earlyMoves += held.earlyMoves;
    tally.streaks += ready.outcome.streak.longest > 0;
    for (const warning of String(ready.outcome.met).match(WARNINGS) ?? [])
      tally.warnings.add(warning);
  });
}

test("the stories have early moves, streaks and most warnings", () => {
  assert.ok(tally.earlyMoves > 5 * SEEDS && tally.streaks > 2 && tally.warnings.size > 3);
});
