/**
 * Reads any JSON from the engine, and writes it with all that is said put into words. They are
 * English, unless the arguments name a language and the file of its compiled catalogue.
 */
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { inWords, useCatalogue } from "../../web/language/say.js";

const [tag, catalogue] = process.argv.slice(2);
if (tag) useCatalogue(JSON.parse(readFileSync(catalogue, "utf8")), tag);
const isSaid = (value) => ["english", "joint", "capitalised"].some((key) => key in Object(value));
const worded = (_, value) => (isSaid(value) ? inWords(value) : value);
process.stdout.write(JSON.stringify(await json(process.stdin), worded));
