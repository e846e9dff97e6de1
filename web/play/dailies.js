/**
 * Today's and tomorrow's dailies, which the engine works out while it has nothing else to do.
 *
 * @import { Precomputed } from "../engine/boundary.js"
 */

import { build } from "../base/build.js";
import { today, tomorrow } from "../base/clock.js";
import { readLocal, writeLocal } from "../base/local.js";
import { redraw } from "../base/redraw.js";
import { call, whenIdle } from "../engine/client.js";
import { site } from "../engine/site.js";
import { dealLink } from "../storage/choices.js";

let working = Promise.resolve();

/** @returns {Record<string, Precomputed>} by link */
function remembered() {
  const stored = readLocal("dailies");
  return stored?.version === build.version ? stored.deals : {};
}

/**
 * @param {string} address
 * @returns {Precomputed | null}
 */
export const precomputedAt = (address) => remembered()[address] ?? null;

async function precomputeEach() {
  const games = site.games.filter((game) => game.on_home);
  const links = [today(), tomorrow()].flatMap((day) => games.map((game) => dealLink(game, day)));
  const precomputed = remembered();
  for (const link of links.filter((one) => !precomputed[one])) {
    await whenIdle();
    const found = await call("precompute", { link });
    const stillDue = Object.entries(remembered()).filter(([known]) => links.includes(known));
    const deals = Object.fromEntries([...stillDue, [link, found]]);
    if (!writeLocal("dailies", { version: build.version, deals })) return;
    if (found.teaser) redraw();
  }
}

export function precomputeDailies() {
  // Nobody has asked for this. If a daily is opened, the same search reports any fault.
  working = working.then(precomputeEach).catch(() => {});
}
