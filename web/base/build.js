/**
 * What the build wrote into the page about itself.
 *
 * @typedef {object} Build
 * @property {string} version changes whenever any file does
 * @property {boolean} single whether this is the one-file build
 * @property {string | null} baseUrl where the site is hosted, if the build was told
 * @property {string} licences
 * @property {string} qr the address of the module that makes QR codes
 * @property {Record<string, {name: string, direction: string, url: string}>} languages all but
 *   English, by their tags
 */

/** @type {Build} */
export const build = JSON.parse(document.getElementById("site")?.textContent ?? "");
