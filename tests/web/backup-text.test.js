import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import test from "node:test";
import { createDeflate } from "node:zlib";
import { base32 } from "rfc4648";
import { linkOfGames, pack, readBackup } from "../../web/storage/backup-text.js";

const JSON_TEXT = readFileSync("tests/app/backup-v2.json", "utf8");
const WHOLE = await readBackup(JSON_TEXT);
const PACKED = await pack(JSON_TEXT);
const SIGNATURE = "\n\n-- \nAna Müller, 12 Mill Lane\nSent from my phone at the week-end";
const wrapped = (text, width, lineEnd) =>
  text.replace(new RegExp(`.{${width}}`, "g"), `$&${lineEnd}`);

for (const [name, text] of Object.entries({
  "a greeting and a signature": `Hi,\nhere are my games: ${PACKED}${SIGNATURE}`,
  "line breaks anywhere, even in its marks": wrapped(PACKED, 3, "\r\n"),
  "a reply's quoting": `On Friday, Ana wrote:\n>> ${wrapped(PACKED, 60, "\n>> ")}${SIGNATURE}`,
  "a mail's soft breaks": wrapped(PACKED, 75, "=\r\n"),
  "invisible marks and no-break spaces": wrapped(PACKED, 40, "\u200b\u00a0\u200e\u00ad"),
  "a change of case": PACKED.toLowerCase(),
  "a code fence": `\`\`\`\n${PACKED}\n\`\`\``,
  "a second copy": `${PACKED}\n${PACKED.toUpperCase()}`,
  "a quoted part of itself": `> ${PACKED.slice(0, 90)}…\n${PACKED}`,
  "an encoded link": encodeURIComponent(`https://example.org/#/move/${PACKED}`),
})) {
  test(`games are read from a text or its file, with ${name}`, async () => {
    assert.deepEqual(await readBackup(text), WHOLE);
    assert.deepEqual(await readBackup(new Blob([text])), WHOLE);
  });
}

test("a text that is cut anywhere is refused as that", async () => {
  for (let length = "faceup-games-".length; length < PACKED.length; length++)
    await assert.rejects(readBackup(PACKED.slice(0, length)), /cut short/);
  await assert.rejects(readBackup(PACKED.slice(0, 500) + SIGNATURE), /cut short/);
  await assert.rejects(readBackup(PACKED.slice(0, 500) + PACKED.slice(564)), /cut short/);
  for (const text of [PACKED.slice(64), "", "Hello"])
    await assert.rejects(readBackup(text), /Copy the whole text/);
});

test("no letter can be changed or added unseen", async () => {
  const [first, last] = [PACKED.search(/[A-Z]/), PACKED.lastIndexOf("-") - 1];
  for (let at = first; at < last; at += 7) {
    const changed = PACKED.slice(0, at) + (PACKED[at] === "Q" ? "A" : "Q") + PACKED.slice(at + 1);
    await assert.rejects(readBackup(changed), /altered/);
  }
  for (const added of ["A", " [10:32] Ana: ", "9"])
    await assert.rejects(readBackup(PACKED.slice(0, 500) + added + PACKED.slice(500)), /altered/);
});

test("of two different texts, neither is picked", async () =>
  assert.rejects(readBackup(`${PACKED}\n${await pack("{}")}`), /one at a time/));

test("a text that unpacks past the limit is refused, and is never held", async () => {
  const megabytes = Readable.from(Array(600).fill(Buffer.alloc(2 ** 20)));
  const letters = base32.stringify(await buffer(megabytes.pipe(createDeflate({ level: 1 }))), {
    pad: false,
  });
  const before = process.resourceUsage().maxRSS;
  await assert.rejects(readBackup(`faceup-games-${letters.length}-${letters}-end`), /500 MiB/);
  assert.ok(process.resourceUsage().maxRSS - before < 250 * 2 ** 10);
});

test("a link takes the first games that fit, and passes over one that is too long", async () => {
  const noise = (seed, length) =>
    createHash("shake256", { outputLength: length }).update(`${seed}`).digest("hex");
  const games = Array.from({ length: 60 }, (_, at) => [noise(at, at === 1 ? 3000 : 60)]);
  const { link, held, leftOut } = await linkOfGames(games, { nickname: "Ana" });
  const { values, settings } = await readBackup(link);
  assert.deepEqual(
    [values, settings],
    [[games[0], ...games.slice(2, held + 1)], { nickname: "Ana" }],
  );
  assert.ok(held > 20 && held + leftOut === 60 && link.length <= 3300);
});
