/**
 * What the build wrote into the page about the engine: its files, and its games.
 *
 * @import { SiteFile } from "./download.js"
 * @import { GameData, SiteData } from "./boundary.js"
 * @typedef {GameData} Game
 * @typedef {{worker: string, wheelName: string, files: Record<string, SiteFile>}} EngineFiles
 */
import { build } from "../base/build.js";

export const site = /** @type {SiteData & EngineFiles} */ (/** @type {unknown} */ (build));

/** @param {string | undefined} id the first game stands in for one that is unknown */
export const gameNamed = (id) => site.games.find((game) => game.id === id) ?? site.games[0];

/** @param {Game} game a preset stands under the game that it varies */
export const baseGameOf = (game) => gameNamed(game.preset_of ?? game.id);

/** @param {Game} game */
export const presetsOf = (game) => site.games.filter(({ preset_of }) => preset_of === game.id);
