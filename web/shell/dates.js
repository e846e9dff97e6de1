/** Dates as the player's locale writes them. A day is text such as "2027-01-31". */
import { site } from "../site.js";

const [MONDAY, SATURDAY, SUNDAY] = [1, 6, 7];
/** For browsers that cannot say where a week starts. Elsewhere it starts on Monday. */
const REGIONS_BY_FIRST_DAY = {
  [SATURDAY]: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
  [SUNDAY]:
    "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX " +
    "MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
};
const ENGINES_DAY = new RegExp(`\\b(\\d\\d?) (${site.months.join("|")}) (\\d{4})\\b`, "g");

/**
 * Its formatter is made when first used, since that takes milliseconds.
 *
 * @param {Intl.DateTimeFormatOptions} parts
 * @returns {(day: string) => string}
 */
function writer(parts) {
  /** @type {Intl.DateTimeFormat | undefined} */ let format;
  return (day) => {
    // Deals are dated, and months laid out, by the Gregorian calendar.
    format ??= new Intl.DateTimeFormat(undefined, {
      ...parts,
      calendar: "gregory",
      timeZone: "UTC",
    });
    return format.format(new Date(day));
  };
}

export const dayName = writer({ day: "numeric", month: "short", year: "numeric" });
export const longDayName = writer({ weekday: "long", day: "numeric", month: "long" });
export const monthName = writer({ month: "long", year: "numeric" });
export const weekdayName = writer({ weekday: "short" });

/**
 * @param {number} year
 * @param {number} month from 1. Beyond its range it carries into the year, as a day does into it
 * @param {number} day
 */
export const dayOf = (year, month, day) =>
  new Date(Date.UTC(year, month - 1, day)).toJSON().slice(0, 10);

/** @param {string} text from the engine, which writes days as "31 Jan 2027" */
export const localDates = (text) =>
  text.replace(ENGINES_DAY, (_, day, month, year) =>
    dayName(dayOf(Number(year), site.months.indexOf(month) + 1, Number(day))),
  );

/**
 * The day that this page would write so, in whatever language.
 *
 * @param {string} text
 */
export function dayWritten(text) {
  /** @param {string} written */
  const bare = (written) => written.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ");
  const [numbers, typed] = [text.match(/\d{1,4}/g)?.map(Number) ?? [], ` ${bare(text)} `];
  const year = numbers.find((number) => number >= site.first_year && number <= site.last_year);
  // A date after a link or a board is only when its message was sent.
  if (!year || numbers.length > 3 || /#\/|\n/.test(text.trim())) return undefined;
  const days = site.months.flatMap((_, month) => numbers.map((day) => dayOf(year, month + 1, day)));
  return days.find((day) => typed.trimEnd().endsWith(` ${bare(dayName(day)).trim()}`));
}

/** From 1 for Monday to 7 for Sunday. */
export function firstWeekday() {
  const locale = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale).maximize();
  const week = Object(locale).getWeekInfo?.() ?? Object(locale).weekInfo;
  const listed = Object.entries(REGIONS_BY_FIRST_DAY).find(([, regions]) =>
    regions.includes(String(locale.region)),
  );
  return Number(week?.firstDay ?? listed?.[0] ?? MONDAY);
}
