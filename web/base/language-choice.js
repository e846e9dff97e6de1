/** Which language to show, and fetching its catalogue. */
import { bestFor, isWrittenLike } from "../language/matching.js";
import { useCatalogue } from "../language/say.js";
import { build } from "./build.js";
import { readLocal, writeLocal } from "./local.js";

const ENGLISH = "en";
/** That of the English messages, for a browser that asks for no English of its own. */
const BRITISH = "en-GB";
export const STORED_AS = "language";

/** Each in its own words, by its tag. */
export const LANGUAGES = {
  [ENGLISH]: "English",
  ...Object.fromEntries(Object.entries(build.languages).map(([tag, { name }]) => [tag, name])),
};

/** @type {string | null} it is the device's own, and so is not among the settings in a backup */
export let chosen = null;

/** @param {unknown} wish */
const offeredFor = (wish) => bestFor(wish, Object.keys(LANGUAGES));

export function readChoice() {
  chosen = offeredFor(readLocal(STORED_AS)) ?? null;
}

/** @param {string | null} tag null to follow the browser */
export function choose(tag) {
  chosen = tag;
  writeLocal(STORED_AS, tag);
}

export function wanted() {
  const wishes = [chosen, new URLSearchParams(location.search).get("lang"), ...navigator.languages];
  return wishes.map(offeredFor).find(Boolean) ?? ENGLISH;
}

/** @param {string} tag the browser may know the region, as for Austria's German */
function localeFor(tag) {
  const own = navigator.languages.find((one) => isWrittenLike(one, tag));
  return own ?? (tag === ENGLISH ? BRITISH : tag);
}

/**
 * Rejects if the catalogue does not come, and the language on show then stays.
 *
 * @param {RequestCache} [cache]
 */
export async function loadLanguage(cache) {
  const tag = wanted();
  const { url, direction = "ltr" } = build.languages[tag] ?? {};
  const response = url ? await fetch(url, { cache }) : null;
  if (response && !response.ok) throw new Error(`${url}: ${response.status}`);
  const catalogue = response ? await response.json() : {};
  if (tag !== wanted()) return;
  useCatalogue(catalogue, tag, localeFor(tag));
  Object.assign(document.documentElement, { lang: tag, dir: direction });
}
