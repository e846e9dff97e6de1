/** Which catalogue a visitor gets, and how its numbers are written. */
import assert from "node:assert/strict";
import test from "node:test";
import { dayName, numberText } from "../../web/language/locale.js";
import { bestFor, isWrittenLike } from "../../web/language/matching.js";
import { inWords, pluralPhrase, useCatalogue } from "../../web/language/say.js";

test("a visitor gets the nearest script, and then the nearest region", () => {
  for (const [offered, wishes] of [
    [
      "zh-Hans zh-Hant",
      { "zh-TW": "zh-Hant", "zh-HK": "zh-Hant", "zh-SG": "zh-Hans", zh: "zh-Hans" },
    ],
    [
      "zh-CN zh-TW",
      { "zh-Hant": "zh-TW", "zh-HK": "zh-TW", zh_tw: "zh-TW", "zh-Hans-HK": "zh-CN" },
    ],
    ["zh-CN", { "zh-TW": "zh-CN" }],
    ["es es-419", { "es-MX": "es-419", "es-US": "es-419", "es-ES": "es", es: "es" }],
    ["es es-419 es-MX", { "es-MX": "es-MX", "es-AR": "es-419" }],
    ["pt pt-BR pt-PT", { "pt-BR": "pt-BR", "pt-PT": "pt-PT", pt: "pt" }],
    ["sr sr-Latn", { "sr-ME": "sr-Latn", "sr-Latn-RS": "sr-Latn", "sr-RS": "sr" }],
    ["en de he", { "DE-at": "de", "de_DE.UTF-8": "de", "en-US@posix": "en", iw: "he" }],
  ]) {
    for (const [wish, tag] of Object.entries(wishes)) {
      assert.equal(bestFor(wish, offered.split(" ")), tag, `${wish} among ${offered}`);
    }
  }
  for (const wish of ["fr", "", "C", "de-", "*", null, 7]) {
    assert.equal(bestFor(wish, ["en", "de"]), undefined);
  }
});

test("the browser's own dates are used only in the script of the catalogue", () => {
  assert.ok(isWrittenLike("de-AT", "de"));
  assert.ok(!isWrittenLike("sr-RS", "sr-Latn"));
  assert.ok(!isWrittenLike("en-US@posix", "en"));
});

test("small numbers, large ones and dates have the digits of the cards", () => {
  for (const tag of ["ar-EG", "fa", "bn", "mr", "my"]) {
    useCatalogue({}, tag);
    const written = [999, 1000, 1.5].map(numberText).join() + dayName("2027-01-31");
    assert.doesNotMatch(written, /(?![0-9])\p{Nd}/u);
  }
});

test("a plural goes by the catalogue's language, and not the browser's region", () => {
  useCatalogue({ "one point": { one: "um ponto", other: "{count} pontos" } }, "pt-PT", "pt-BR");
  assert.equal(inWords(pluralPhrase("one point", "{count} points", 0)), "0 pontos");
});
