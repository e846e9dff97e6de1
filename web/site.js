/**
 * What the build wrote into the page.
 *
 * @import { SiteFile } from "./engine/boot.js"
 * @import { About } from "./engine/boundary.js"
 * @typedef {About & {id: string}} Game
 * @typedef {object} Site
 * @property {Game[]} games
 * @property {string} version changes whenever any file does
 * @property {boolean} single whether this is the one-file build
 * @property {string | null} baseUrl where the site is hosted, if the build was told
 * @property {string} worker
 * @property {string} licences
 * @property {string} wheelName
 * @property {Record<string, SiteFile>} files what the worker loads
 */

/** @type {Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
