/**
 * Puts what the engine and the page say into the language on show.
 *
 * The English inside each call of `say`, `sayAs`, `phrase` and `pluralPhrase` is extracted for
 * translators, so it must be written out in the call. pyengine/language.py makes the same values.
 *
 * @typedef {{english: string, slots?: Slots, plural?: string, context?: string}} Phrase
 * @typedef {{items: Text[], joint: "and" | "or"}} Listed
 * @typedef {string | number | Phrase | Listed | {capitalised: Text} | {iso_day: string}} Text a string
 *   stands as it is, as a nickname must
 * @typedef {{[name: string]: Text}} Slots
 * @typedef {Text | false | null | undefined} Optional
 * @typedef {Record<string, string | Record<string, string>>} Catalogue by the English, with each
 *   plural's forms by their Unicode category, or by a number that is an exception to its own
 */
import { capitalised, dayName, listText, numberText, pluralOf, useLocale } from "./locale.js";

const SLOT = /\{(\w+)\}/g;
/** Between a context and its English, as gettext has it. */
const AFTER_CONTEXT = "\u0004";

/** @type {Catalogue} */
let catalogue = {};
let language = "en";

/**
 * @param {Catalogue} messages
 * @param {string} tag its language, whose plural categories it has
 * @param {string} [locale] for numbers, lists and dates
 */
export function useCatalogue(messages, tag, locale = tag) {
  [catalogue, language] = [messages, tag];
  useLocale(locale);
}

/** @param {Phrase} phrase */
function patternOf({ english, slots, plural, context }) {
  const key = context ? context + AFTER_CONTEXT + english : english;
  const found = Object.hasOwn(catalogue, key) ? catalogue[key] : english;
  const count = Number(slots?.count);
  if (typeof found !== "string")
    return found[count] ?? found[pluralOf(count, language)] ?? found.other;
  return plural && count !== 1 ? plural : found;
}

/**
 * A phrase with elements in some of its slots, wherever the language puts those.
 *
 * @param {Phrase} phrase
 * @param {Record<string, (words: string) => unknown>} markup
 */
export const withMarkup = (phrase, markup) =>
  patternOf(phrase)
    .split(SLOT)
    .map((part, at) => {
      if (at % 2 === 0) return part;
      const words = inWords(phrase.slots?.[part] ?? "");
      return markup[part] ? markup[part](words) : words;
    });

/**
 * @param {Listed} list
 * @returns {string}
 */
function listInWords({ items, joint }) {
  const [first, second] = items;
  if (joint === "or" || items.length !== 2) return listText(items.map(inWords), joint);
  // Translators: Longer lists come from the browser, which in Japanese would leave out "and" here.
  return sayAs("a list of two", "{first} and {second}", { first, second });
}

/**
 * @param {Text} text
 * @returns {string}
 */
export function inWords(text) {
  if (typeof text === "string") return text;
  if (typeof text === "number") return numberText(text);
  if ("english" in text) {
    const { slots } = text;
    return slots
      ? patternOf(text).replace(SLOT, (_, name) => inWords(slots[name] ?? ""))
      : patternOf(text);
  }
  if ("items" in text) return listInWords(text);
  return "iso_day" in text ? dayName(text.iso_day) : capitalised(inWords(text.capitalised));
}

/**
 * For what is kept or sent, and put into words only when it is drawn.
 *
 * @param {string} english
 * @param {Slots} [slots]
 * @returns {Phrase}
 */
export const phrase = (english, slots) => ({ english, slots });

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count chooses the form, and fills the slot {count}
 * @returns {Phrase}
 */
export const pluralPhrase = (one, many, count) => ({
  english: one,
  plural: many,
  slots: { count },
});

/**
 * @param {Phrase} blank
 * @param {Slots} slots
 * @returns {Phrase}
 */
export const filled = (blank, slots) => ({ ...blank, slots });

/**
 * @param {string} english
 * @param {Slots} [slots]
 */
export const say = (english, slots) => inWords({ english, slots });

/**
 * For English that means two things. Each context has its own translation.
 *
 * @param {string} context
 * @param {string} english
 * @param {Slots} [slots]
 */
export const sayAs = (context, english, slots) => inWords({ english, slots, context });

/**
 * @param {Optional[]} parts
 * @param {(first: string, second: string) => string} link
 */
function chain(parts, link) {
  const [first = "", ...rest] = parts.map((part) => inWords(part || "")).filter(Boolean);
  return rest.reduce(link, first);
}

/** @param {Optional[]} texts */
export const sentences = (...texts) =>
  chain(texts, (first, second) => sayAs("two sentences", "{first} {second}", { first, second }));

/** @param {Optional[]} labels */
export const commas = (...labels) =>
  chain(labels, (first, second) => sayAs("two labels", "{first}, {second}", { first, second }));

/**
 * @param {Text} label
 * @param {Text} value
 */
export const labelled = (label, value) =>
  sayAs("a label and its value", "{label}: {value}", { label, value });

/** @param {Text} words */
export const withFullStop = (words) => sayAs("full stop", "{problem}.", { problem: words });
