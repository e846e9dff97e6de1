/**
 * As much of a link as the page can be sure of by itself. Whatever is odd waits for the engine,
 * which reads every link again.
 *
 * @import { CardView, Dealing, GameOutline, Outline, Variant } from "../engine/boundary.js"
 * @typedef {object} Glimpse
 * @property {GameOutline} game
 * @property {Variant} variant
 * @property {string} name
 * @property {string} address the link as the engine writes it, without any moves
 * @property {string} outgoing the link to pass on
 * @property {string} parent the screen that it belongs under
 * @property {CardView[][] | null} piles null if it takes the engine to tell
 * @property {boolean} hasMoves
 * @property {boolean} hasChallenge
 * @typedef {{name: string, text: string, faces: string[][] | null}} Source
 */
import { fnv1a, SHUFFLES } from "./shuffles.js";

const LINK = /^#\/([a-z-]+)\/([\da-z-]+)(?:\?([\w.&=-]*?))?[/.,!)]*$/;
const EXERCISE = /(lesson)=[a-z]+|drill=[\da-z]+(?:&from=[\d-]+)?/;
/** A daily is the first deal that suits, counting up. A number further on than this is damaged. */
const MOST_PASSED_OVER = 40;

/**
 * @param {string} link
 * @param {Outline} outline
 * @returns {Glimpse | null}
 */
export function glimpse(link, outline) {
  const [, id, text, query = ""] = LINK.exec(link.toLowerCase()) ?? [];
  const game = outline.games.find((one) => one.id === id);
  if (!game?.dealing) return null;
  const parameters = new URLSearchParams(query);
  const chosen = game.choices
    .filter(({ id, in_link, default: usual }) => in_link && (parameters.get(id) ?? usual) !== usual)
    .map(({ id }) => `${id}=${parameters.get(id)}`);
  const variantQuery = chosen.length ? `?${chosen.join("&")}` : "";
  const variant = game.variants[variantQuery];
  const number = parameters.get("deal") ?? "";
  const source =
    numbered(text, game.dealing, outline) ??
    daily(text, number, game.dealing, outline) ??
    typed(text, game.dealing, outline);
  if (!source || !variant) return null;
  const exercise = EXERCISE.exec(query);
  const day = game.borrowed && dayName(parameters.get("from") ?? "", outline);
  const ownQuery = day ? `?from=${parameters.get("from")}` : variantQuery;
  const address = `#/${id}/${source.text}${exercise ? `?${exercise[0]}` : ownQuery}`;
  const borrowed = day ? game.borrowed?.replace("{}", day) : null;
  const kind = exercise ? outline.deal_names[exercise[1] ? "lesson" : "drill"] : borrowed;
  // An exercise's cards mean nothing until the engine has set its task.
  const faces = exercise ? null : source.faces;
  const isNumbered = source.faces && number && source.text.includes("-");
  return {
    game,
    variant,
    name: [kind ?? source.name, variant.name].filter(Boolean).join(", "),
    address,
    outgoing: isNumbered ? `${address}${variantQuery ? "&" : "?"}deal=${number}` : address,
    parent: exercise ? `#/learn/${id}` : "#/",
    piles: faces && toldApart(faces, outline),
    hasMoves: parameters.has("moves"),
    hasChallenge: parameters.has("beat"),
  };
}

/**
 * A later copy of a face has its number in its id, as in the engine.
 *
 * @param {string[][]} piles
 * @param {Outline} outline
 */
function toldApart(piles, { card_names }) {
  /** @type {Record<string, number>} */
  const copies = {};
  return piles.map((pile) =>
    pile.map((face) => {
      copies[face] = (copies[face] ?? 0) + 1;
      return { id: copies[face] > 1 ? face + copies[face] : face, face, name: card_names[face] };
    }),
  );
}

/**
 * @param {Dealing} dealing
 * @param {string[]} cards
 */
const laid = ({ count, piles, lead = 0 }, cards) =>
  Array.from({ length: piles }, (_, pile) =>
    cards.filter((_, at) => at < count && Math.max(at - lead, 0) % piles === pile),
  );

/**
 * @param {Dealing} dealing
 * @param {number} seed
 */
const dealt = (dealing, seed) => laid(dealing, SHUFFLES[dealing.shuffle](dealing.deck, seed));

/**
 * @param {string} text
 * @param {Dealing} dealing
 * @param {Outline} outline
 * @returns {Source | null}
 */
function numbered(text, dealing, { last_number, deal_names }) {
  if (!/^[1-9]\d*$/.test(text) || Number(text) > last_number) return null;
  return { name: deal_names.numbered.replace("{}", text), text, faces: dealt(dealing, +text) };
}

/**
 * @param {string} text
 * @param {Outline} outline
 */
function dayName(text, { first_year, last_year, months }) {
  const [year, month, day] = text.split("-").map(Number);
  const isDate = new Date(Date.UTC(year, month - 1, day)).toJSON()?.slice(0, 10) === text;
  const isInRange = isDate && year >= first_year && year <= last_year;
  return isInRange ? `${day} ${months[month - 1]} ${year}` : null;
}

/**
 * @param {string} text
 * @param {string} claimed the daily's number, as the link gives it
 * @param {Dealing} dealing
 * @param {Outline} outline
 * @returns {Source | null}
 */
function daily(text, claimed, dealing, outline) {
  const day = dayName(text, outline);
  if (!day) return null;
  const name = outline.deal_names.daily.replace("{}", day);
  const seed = (fnv1a(dealing.day_prefix + text) ^ dealing.day_mask) >>> 0;
  if (!dealing.day_numbers) return { name, text, faces: dealt(dealing, seed) };
  const passedOver = Number(claimed) - ((seed % dealing.day_numbers) + 1);
  const isLikely = /^[1-9]\d*$/.test(claimed) && passedOver >= 0 && passedOver <= MOST_PASSED_OVER;
  return { name, text, faces: isLikely ? dealt(dealing, Number(claimed)) : null };
}

/**
 * @param {string} text
 * @param {Dealing} dealing
 * @param {Outline} outline
 * @returns {Source | null}
 */
function typed(text, dealing, { deal_names }) {
  const { deck, count, piles } = dealing;
  const packs = text.toUpperCase().split("-");
  const faces = packs.map((pack) => (pack === "X" ? [] : (pack.match(/..?/g) ?? [""])));
  const cards = faces.flat();
  const tallest = laid(dealing, deck)[0].length;
  const fits =
    piles === 1 ? cards.length === count : faces.every(({ length }) => length <= tallest);
  const copies = (/** @type {string[]} */ among, /** @type {string} */ face) =>
    among.filter((one) => one === face).length;
  const areCards = cards.every((face) => copies(cards, face) <= copies(deck, face));
  if (faces.length !== piles || !fits || !areCards) return null;
  return { name: deal_names.typed, text: packs.join("-").replaceAll("X", "x"), faces };
}
