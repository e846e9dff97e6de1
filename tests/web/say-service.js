/** Reads any JSON from the engine, and writes it with all that is said put into English. */
import { json } from "node:stream/consumers";
import { inWords } from "../../web/language/say.js";

const isSaid = (value) => ["english", "joint", "capitalised"].some((key) => key in Object(value));
const worded = (_, value) => (isSaid(value) ? inWords(value) : value);
process.stdout.write(JSON.stringify(await json(process.stdin), worded));
