/**
 * What the build wrote into the page.
 *
 * @import { SiteFile } from "./engine/download.js"
 * @import { GameData, SiteData } from "./engine/boundary.js"
 * @typedef {GameData} Game
 * @typedef {object} Site
 * @property {string} version changes whenever any file does
 * @property {boolean} single whether this is the one-file build
 * @property {string | null} baseUrl where the site is hosted, if the build was told
 * @property {string} worker
 * @property {string} licences
 * @property {string} wheelName
 * @property {Record<string, SiteFile>} files what the worker loads
 * @property {Record<string, {name: string, url: string}>} languages all but English, by their tags
 */

/** @type {Site & SiteData} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
