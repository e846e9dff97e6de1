/**
 * As much of a link as the page can be sure of by itself. Whatever is odd waits for the engine,
 * which reads every link again.
 *
 * @import { Dealing, GameData, SharedText, SiteData, Variant } from "../../engine/boundary.js"
 * @import { Text } from "../../language/say.js"
 * @typedef {{number: number} | {day: string, claimed: number} | {faces: string[][]}} Source
 * @typedef {object} ParsedLink
 * @property {GameData & {dealing: Dealing}} game
 * @property {Variant} variant
 * @property {Text} name
 * @property {string} deal its link as the engine writes it
 * @property {string} address the same, with what else sets its attempts apart
 * @property {Source} source
 * @property {SharedText} share the deal's, but for its link
 * @typedef {{name: Text, source: Source, text?: string}} Named
 */

import { DAY_NUMBER, DRILL, LESSON, MOVES, ORIGIN } from "../../base/constants.js";
import { linkTo, splitLink, variantQuery, withParameter } from "../../base/links.js";
import { filled } from "../../language/say.js";
import { laid } from "./shuffles.js";

const PLAIN_QUERY = /^[\w.&=-]*$/;

/**
 * @param {string} link
 * @param {SiteData} site
 * @returns {ParsedLink | null}
 */
export function parseLink(link, site) {
  const { game: id, source: text, query } = splitLink(link);
  const game = site.games.find((one) => one.id === id);
  if (!game?.dealing || !text || !PLAIN_QUERY.test(query)) return null;
  const parameters = new URLSearchParams(query);
  const chosen = variantQuery(game, text, (choice) => parameters.get(choice.id) ?? choice.default);
  const variant = game.variants[chosen && `?${chosen}`];
  const { dealing } = game;
  const named = numbered(text, site) ?? daily(text, parameters, site) ?? typed(text, dealing, site);
  // An exercise's cards mean nothing until the engine has set its task.
  if (!named || !variant || parameters.has(LESSON) || parameters.has(DRILL)) return null;
  const deal = linkTo(id, named.text ?? text, chosen);
  const more = [ORIGIN, MOVES].filter((name) => parameters.has(name));
  return {
    game: { ...game, dealing },
    variant,
    name: variant.name
      ? filled(site.deal_names.variant, { first: named.name, second: variant.name })
      : named.name,
    deal,
    address: more.reduce((all, name) => withParameter(all, name, `${parameters.get(name)}`), deal),
    source: named.source,
    share: site.shared_deal,
  };
}

/**
 * @param {string} text
 * @param {SiteData} site
 * @returns {Named | null}
 */
function numbered(text, { last_number, deal_names }) {
  if (!/^[1-9]\d*$/.test(text) || Number(text) > last_number) return null;
  return { name: filled(deal_names.numbered, { number: text }), source: { number: Number(text) } };
}

/**
 * @param {string} text
 * @param {URLSearchParams} parameters
 * @param {SiteData} site
 * @returns {Named | null}
 */
function daily(text, parameters, { first_year, last_year, deal_names }) {
  const [year, month, day] = text.split("-").map(Number);
  const isDate = new Date(Date.UTC(year, month - 1, day)).toJSON()?.slice(0, 10) === text;
  if (!isDate || year < first_year || year > last_year) return null;
  const source = { day: text, claimed: Number(parameters.get(DAY_NUMBER)) };
  return { name: filled(deal_names.daily, { day: { iso_day: text } }), source };
}

/**
 * @param {string} text
 * @param {Dealing} dealing
 * @param {SiteData} site
 * @returns {Named | null}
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
  return { name: deal_names.typed, text: packs.join("-").replaceAll("X", "x"), source: { faces } };
}
