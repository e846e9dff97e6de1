/**
 * A backup as text that can be pasted or put in a link: deflated, and then in base 32. That has only
 * letters and digits, which no chat takes for formatting and a QR code packs tightly.
 */

import { base32 } from "rfc4648";
import { MOVING } from "../base/constants.js";
import { say } from "../language/say.js";
import { BadBackup, backupText, checkSize, parseBackup } from "./backup-file.js";

const [START, END] = ["faceup-games-", "-end"];
/** It looks ahead, so that a copy which is cut cannot swallow the start of the next. */
const PACKED = new RegExp(`${START}(?=(\\d*)-?([a-z\\d]*)(${END})?)`, "gi");
/** All that a mail may add between the letters, such as line breaks and quoting. */
const BETWEEN = /[^a-z\d-]+/gi;
/** A browser unpacks all of a piece at once, and a piece can grow a thousandfold. */
const PIECE = 2 ** 12;
/** A longer link makes a QR code too fine for a phone's screen. */
const LONGEST_LINK = 3300;

/** @param {string} json */
export async function pack(json) {
  const stream = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const letters = base32.stringify(bytes, { pad: false });
  return `${START}${letters.length}-${letters}${END}`;
}

/**
 * @param {unknown[]} games in shorthand, with those that matter most first
 * @param {unknown} settings
 */
export async function linkOfGames(games, settings) {
  const linkWith = async (/** @type {unknown[]} */ values) =>
    `${MOVING}/${await pack(backupText({ values, drafts: [], isWhole: true, settings }))}`;
  const held = [];
  // One game can be too long by itself, and must not keep the others out.
  for (const game of games)
    if ((await linkWith([...held, game])).length <= LONGEST_LINK) held.push(game);
  return { link: await linkWith(held), held: held.length, leftOut: games.length - held.length };
}

/** @param {string} text */
export const holdsPacked = (text) => text.replace(BETWEEN, "").toLowerCase().includes(START);

/**
 * A file, a pasted text or a link, whether packed or not. Throws BadBackup.
 *
 * @param {Blob | string} given
 */
export async function readBackup(given) {
  const isFile = typeof given !== "string";
  if (isFile) checkSize(given.size);
  const text = isFile ? await given.text() : given;
  const isPlain = /^\s*\{/.test(text) || (isFile && !holdsPacked(text));
  return parseBackup(isPlain ? text : await unpack(text));
}

/** @param {string} text */
async function unpack(text) {
  const letters = lettersIn(text);
  try {
    const bytes = base32.parse(letters, { loose: true });
    // Nothing is kept until its size is known.
    let size = 0;
    const measure = new WritableStream({
      write({ length }) {
        size += length;
        checkSize(size);
      },
    });
    await inflated(bytes).pipeTo(measure);
    return await new Response(inflated(bytes)).text();
  } catch (error) {
    throw error instanceof BadBackup ? error : altered();
  }
}

const altered = () =>
  new BadBackup(say("These games were altered on the way, so nothing was added. Copy them again."));

/** @param {string} text a reply may quote them a second time, and perhaps only in part */
function lettersIn(text) {
  const found = [...text.replace(BETWEEN, "").matchAll(PACKED)];
  const ended = found.filter(([, , , end]) => end);
  const whole = ended.filter(([, count, letters]) => letters.length === Number(count));
  const [only, another] = new Set(whole.map(([, , letters]) => letters.toUpperCase()));
  if (another)
    throw new BadBackup(say("This text has games from more than one copy. Paste one at a time."));
  if (only) return only;
  if (!found.length) {
    throw new BadBackup(
      say("No games were found. Copy the whole text, from “{start}” to “{end}”.", {
        start: START,
        end: END,
      }),
    );
  }
  if (ended.some(([, count, letters]) => letters.length > Number(count))) throw altered();
  throw new BadBackup(
    say("These games are cut short, so nothing was added. Copy all of them, or use a backup file."),
  );
}

/** @param {Uint8Array} bytes */
function inflated(bytes) {
  let at = 0;
  const pieces = new ReadableStream({
    pull(controller) {
      if (at < bytes.length) controller.enqueue(bytes.slice(at, at + PIECE));
      else controller.close();
      at += PIECE;
    },
  });
  return pieces.pipeThrough(new DecompressionStream("deflate"));
}
