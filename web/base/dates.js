/** The calendar's days and weeks. A day is text such as "2027-01-31". */
import { dayWriter } from "../language/locale.js";

const [MONDAY, SATURDAY, SUNDAY] = [1, 6, 7];
/** For browsers that cannot say where a week starts. Elsewhere it starts on Monday. */
const REGIONS_BY_FIRST_DAY = {
  [SATURDAY]: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
  [SUNDAY]:
    "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX " +
    "MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
};

export const longDayName = dayWriter({ weekday: "long", day: "numeric", month: "long" });
export const monthName = dayWriter({ month: "long", year: "numeric" });
export const weekdayName = dayWriter({ weekday: "short" });

/**
 * @param {number} year
 * @param {number} month from 1. Beyond its range it carries into the year, as a day does into it
 * @param {number} day
 */
export const dayOf = (year, month, day) =>
  new Date(Date.UTC(year, month - 1, day)).toJSON().slice(0, 10);

/**
 * @param {string} text
 * @param {number} [days]
 */
export function dayAfter(text, days = 1) {
  const [year, month, day] = text.split("-").map(Number);
  return dayOf(year, month, day + days);
}

/** @param {string} day */
export const mondayOf = (day) => dayAfter(day, MONDAY - (new Date(day).getUTCDay() || SUNDAY));

/** From 1 for Monday to 7 for Sunday. It goes by the browser's region, whatever the language. */
export function firstWeekday() {
  const locale = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale).maximize();
  const week = Object(locale).getWeekInfo?.() ?? Object(locale).weekInfo;
  const listed = Object.entries(REGIONS_BY_FIRST_DAY).find(([, regions]) =>
    regions.includes(String(locale.region)),
  );
  return Number(week?.firstDay ?? listed?.[0] ?? MONDAY);
}
