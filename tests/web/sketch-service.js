/** Reads the outline and some links with moves, and writes what the page would draw for each. */
import { json } from "node:stream/consumers";
import { glimpse } from "../../web/sketch/link.js";
import { firstBoard, firstPicture, pencilled } from "../../web/sketch/picture.js";

const { outline, cases } = await json(process.stdin);
const drawn = cases.map(([link, commands]) => {
  const seen = glimpse(link, outline);
  return seen && pencilled(firstPicture(seen, firstBoard(seen)), commands, seen);
});
process.stdout.write(JSON.stringify(drawn));
