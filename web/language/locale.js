/** Numbers, lists and dates as the locale on show writes them. A day is text such as "2027-01-31". */

export let locale = "en-GB";

/** @param {string} tag */
export function useLocale(tag) {
  locale = tag;
}

/**
 * A formatter is made when first used, since that takes milliseconds.
 *
 * @template Formatter
 * @param {(tag: string) => Formatter} make
 * @returns {(tag?: string) => Formatter}
 */
function perLocale(make) {
  const made = new Map();
  return (tag = locale) => made.get(tag) ?? made.set(tag, make(tag)).get(tag);
}

/** Cards, boards and links have 0 to 9 in every language, so the words beside them do too. */
const DIGITS = { numberingSystem: "latn" };

const numbers = /* @__PURE__ */ perLocale((tag) => new Intl.NumberFormat(tag, DIGITS));
const plurals = /* @__PURE__ */ perLocale((tag) => new Intl.PluralRules(tag));
const lists = {
  and: /* @__PURE__ */ perLocale((tag) => new Intl.ListFormat(tag)),
  or: /* @__PURE__ */ perLocale((tag) => new Intl.ListFormat(tag, { type: "disjunction" })),
};

/** @param {number} number a small whole one needs no formatter, and so no wait for one */
export const numberText = (number) =>
  Number.isInteger(number) && number < 1000 ? String(number) : numbers().format(number);

/**
 * @param {number} count
 * @param {string} tag
 */
export const pluralOf = (count, tag) => plurals(tag).select(count);

/**
 * @param {string[]} items
 * @param {"and" | "or"} joint
 */
export const listText = (items, joint) => lists[joint]().format(items);

/** @param {string} words */
export const capitalised = (words) => words.slice(0, 1).toLocaleUpperCase(locale) + words.slice(1);

/**
 * @param {Intl.DateTimeFormatOptions} parts
 * @returns {(day: string, tag?: string) => string}
 */
export function dayWriter(parts) {
  // Deals are dated, and months laid out, by the Gregorian calendar.
  const options = { ...parts, ...DIGITS, calendar: "gregory", timeZone: "UTC" };
  const format = perLocale((tag) => new Intl.DateTimeFormat(tag, options));
  return (day, tag) => format(tag).format(new Date(day));
}

export const dayName = /* @__PURE__ */ dayWriter({
  day: "numeric",
  month: "short",
  year: "numeric",
});
