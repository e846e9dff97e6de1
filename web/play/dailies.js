/**
 * Today's and tomorrow's dailies, which the engine works out while it has nothing else to do.
 *
 * @import { Precomputed } from "../engine/boundary.js"
 */
import { call, whenIdle } from "../engine/client.js";
import { today, tomorrow } from "../shell/clock.js";
import { dealLink } from "../shell/games.js";
import { redraw } from "../shell/redraw.js";
import { site } from "../site.js";
import { readLocal, writeLocal } from "../storage/local.js";

let working = Promise.resolve();

/** @returns {Record<string, Precomputed>} by link */
function remembered() {
  const stored = readLocal("dailies");
  return stored?.version === site.version ? stored.deals : {};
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
    if (!writeLocal("dailies", { version: site.version, deals })) return;
    if (found.teaser) redraw();
  }
}

export function precomputeDailies() {
  // Nobody has asked for this. If a daily is opened, the same search reports any fault.
  working = working.then(precomputeEach).catch(() => {});
}
