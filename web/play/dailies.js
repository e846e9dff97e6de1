/**
 * Today's and tomorrow's dailies, which the engine works out while it has nothing else to do.
 *
 * @import { Foreseen } from "../engine/boundary.js"
 */
import { call, whenIdle } from "../engine/client.js";
import { today, tomorrow } from "../shell/clock.js";
import { dealLink } from "../shell/games.js";
import { site } from "../site.js";
import { readLocal, writeLocal } from "../storage/local.js";

let working = Promise.resolve();

/** @returns {Record<string, Foreseen>} by link */
function remembered() {
  const stored = readLocal("dailies");
  return stored?.version === site.version ? stored.deals : {};
}

/**
 * @param {string} address
 * @returns {Foreseen | null}
 */
export const foreseenAt = (address) => remembered()[address] ?? null;

async function foreseeEach() {
  const games = site.games.filter((game) => game.on_home);
  const links = [today(), tomorrow()].flatMap((day) => games.map((game) => dealLink(game, day)));
  const foreseen = remembered();
  for (const link of links.filter((one) => !foreseen[one])) {
    await whenIdle();
    const found = await call("foresee", { link });
    const stillDue = Object.entries(remembered()).filter(([known]) => links.includes(known));
    const deals = Object.fromEntries([...stillDue, [link, found]]);
    if (!writeLocal("dailies", { version: site.version, deals })) return;
  }
}

export function foreseeDailies() {
  // Nobody has asked for this. If a daily is opened, the same search reports any fault.
  working = working.then(foreseeEach).catch(() => {});
}
