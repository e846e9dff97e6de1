/** Reads the site and some links with journals, and writes what the page would draw for each. */
import { json } from "node:stream/consumers";
import { cardsKey, cardsOf } from "../../web/play/placeholder/deal.js";
import { parseLink } from "../../web/play/placeholder/link.js";
import { viewOf } from "../../web/play/placeholder/view.js";

const { site, cases } = await json(process.stdin);
const drawn = cases.map(([link, journal]) => {
  const parsed = parseLink(link, site);
  const cards = parsed && cardsOf(parsed);
  return parsed && { ...viewOf(parsed, cards, journal), cards: cards && cardsKey(cards) };
});
process.stdout.write(JSON.stringify(drawn));
