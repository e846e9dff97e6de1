/** The player's own calendar. Nothing here uses UTC dates, so a day ends at their midnight. */
import { say } from "../language/say.js";

const MINUTE_MS = 60_000;

/** @param {number} value */
const twoDigits = (value) => String(value).padStart(2, "0");

/** Local time with its offset, such as 2027-01-01T09:30:00.000+13:00. */
export function now(moment = new Date()) {
  const east = -moment.getTimezoneOffset();
  const local = new Date(moment.getTime() + east * MINUTE_MS).toISOString().slice(0, -1);
  const minutes = Math.abs(east);
  const offset = `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
  return `${local}${east < 0 ? "-" : "+"}${offset}`;
}

/** @param {string} time as `now` writes it */
export const dayIn = (time) => time.slice(0, 10);

export const today = () => dayIn(now());

/** @param {number} days from today */
function startOfDay(days) {
  const moment = new Date();
  return new Date(moment.getFullYear(), moment.getMonth(), moment.getDate() + days);
}

export const tomorrow = () => dayIn(now(startOfDay(1)));

export const yesterday = () => dayIn(now(startOfDay(-1)));

export function untilTomorrow() {
  const minutes = Math.ceil((startOfDay(1).getTime() - Date.now()) / MINUTE_MS);
  if (minutes < 60) return say("New deals in {minutes} min", { minutes });
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return say("New deals in {hours} h {minutes} min", { hours, minutes: rest });
}

/**
 * Polls, because a timer set for midnight is wrong after sleep or a change of time zone.
 *
 * @param {{onMinute: () => void, onDay: () => void}} listeners
 */
export function watchClock({ onMinute, onDay }) {
  let last = now();
  setInterval(() => {
    const before = last;
    last = now();
    if (dayIn(last) !== dayIn(before)) onDay();
    if (last.slice(0, 16) !== before.slice(0, 16)) onMinute();
  }, 1000);
}
