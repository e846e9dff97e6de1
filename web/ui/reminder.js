/** A daily event for the player's own calendar, in the format of RFC 5545. */
import { say } from "../language/say.js";

/** A line of more than 75 bytes must be folded, and a letter beyond ASCII may take four. */
const LINE = /[ -~]{74}|[ -~]+$|.{1,18}/gu;

/** Revisions are counted in seconds from here, so that they rise on any device, and fit 31 bits. */
const FIRST_REVISION = Date.UTC(2026, 0);

/** @param {string} text */
const escaped = (text) => text.replace(/[\\;,]/g, "\\$&");

/**
 * Its time has no zone, so that it follows the player's clock, as the dailies do.
 *
 * @param {{day: string, time: string, made: Date, address: string | null}} reminder
 */
export function reminderText({ day, time, made, address }) {
  const bare = (/** @type {string} */ text) => text.replace(/[-:]|\.\d+/g, "");
  const summary = escaped(say("Face Up: today's deals"));
  const links = address ? [`URL:${address}`, `DESCRIPTION:${escaped(address)}`] : [];
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Face Up//Daily reminder//EN",
    "BEGIN:VEVENT",
    // With the same UID and a higher SEQUENCE, a new time replaces the old one.
    "UID:face-up-daily-reminder",
    `SEQUENCE:${Math.max(0, Math.floor((made.getTime() - FIRST_REVISION) / 1000))}`,
    `DTSTAMP:${bare(made.toISOString())}`,
    `DTSTART:${bare(`${day}T${time}`)}00`,
    "DURATION:PT10M",
    "RRULE:FREQ=DAILY",
    "TRANSP:TRANSPARENT",
    `SUMMARY:${summary}`,
    ...links,
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    "TRIGGER:PT0S",
    `DESCRIPTION:${summary}`,
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${line.match(LINE)?.join("\r\n ")}\r\n`).join("");
}
