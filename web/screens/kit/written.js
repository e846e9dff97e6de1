/** The name of a deal, typed as this page writes it. The engine reads only English. */

import { build } from "../../base/build.js";
import { today } from "../../base/clock.js";
import { dayOf, longDayName } from "../../base/dates.js";
import { site } from "../../engine/site.js";
import { dayName, dayWriter, locale } from "../../language/locale.js";
import { filled, inWords } from "../../language/say.js";

const MONTHS = Array.from({ length: 12 }, (_, month) => month + 1);
const fullDayName = dayWriter({ day: "numeric", month: "long", year: "numeric" });

/** @param {string} text */
const bare = (text) => (text.toLowerCase().match(/[\p{L}\p{M}]+|\d+/gu) ?? []).join(" ");

/**
 * A friend's page may have written it, in any of the site's languages.
 *
 * @param {string} typed
 * @param {number[]} numbers
 */
function dayIn(typed, numbers) {
  const year = numbers.find((number) => number >= site.first_year && number <= site.last_year);
  if (!year || numbers.length < 2)
    return typed === bare(longDayName(today())) ? today() : undefined;
  const tags = [locale, ...Object.keys(build.languages)];
  /** @param {string} written Japanese puts no space before what follows it */
  const isTyped = (written) => new RegExp(`(^| )${bare(written)}(?!\\d)`).test(typed);
  const days = numbers.filter((number) => number <= 31);
  return MONTHS.flatMap((month) => days.map((day) => dayOf(year, month, day))).find((day) =>
    tags.some((tag) => isTyped(dayName(day, tag)) || isTyped(fullDayName(day, tag))),
  );
}

/**
 * @param {string} text
 * @returns {string | undefined} a number or a day, as a link has it
 */
export function dealWritten(text) {
  const typed = bare(text.normalize("NFKC"));
  const numbers = typed.match(/\d+/g) ?? [];
  // A date after a link or a board is only when its message was sent.
  if (numbers.length > 3 || /#\/|\n/.test(text.trim())) return undefined;
  const [number = ""] = numbers;
  const isNumbered =
    number &&
    ` ${typed}`.endsWith(` ${bare(inWords(filled(site.deal_names.numbered, { number })))}`);
  return isNumbered ? number : dayIn(typed, numbers.map(Number));
}
