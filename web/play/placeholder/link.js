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
 * @property {Text} remark what to say under the board
 * @property {string} deal its link as the engine writes it
 * @property {string} address the same, with any moves
 * @property {string} parent the screen that it belongs under
 * @property {Source | null} source null if it takes the engine to set the cards out
 * @property {string[]} moves
 * @property {string[]} leftOut the controls that it does without
 * @property {SharedText} share the deal's, but for its link
 * @typedef {{name: Text, source: Source, text?: string}} Named
 */

import { DAY_NUMBER, DRILL, HOME, LESSON, MOVES, ORIGIN } from "../../base/constants.js";
import { linkTo, splitLink, variantQuery, withParameter } from "../../base/links.js";
import { filled } from "../../language/say.js";
import { laid } from "./shuffles.js";

const PLAIN_QUERY = /^[\w.&=-]*$/;
const EXERCISE = new RegExp(`(${LESSON})=[a-z]+|${DRILL}=[\\da-z]+(?:&${ORIGIN}=[\\d-]+)?`);
const MOVE_LIST = /^v1n([1-9]\d*)([a-z]+)$/;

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
  const chosen = variantQuery(
    game.choices,
    (choice) => parameters.get(choice.id) ?? choice.default,
  );
  const variant = game.variants[chosen && `?${chosen}`];
  const { dealing } = game;
  const named = numbered(text, site) ?? daily(text, parameters, site) ?? typed(text, dealing, site);
  const moveList = parameters.get(MOVES);
  const moves = moveList === null ? [] : movesIn(moveList);
  if (!named || !variant || !moves) return null;
  const exercise = EXERCISE.exec(query);
  const day = game.borrowed && dayIn(parameters.get(ORIGIN) ?? "", site);
  const ownQuery = day ? `${ORIGIN}=${parameters.get(ORIGIN)}` : chosen;
  const deal = linkTo(id, named.text ?? text, exercise?.[0] ?? ownQuery);
  const borrowed = day && game.borrowed ? filled(game.borrowed, { day }) : null;
  const kind = exercise ? site.deal_names[exercise[1] ? "lesson" : "drill"] : borrowed;
  const first = kind ?? named.name;
  const name = variant.name
    ? filled(site.deal_names.variant, { first, second: variant.name })
    : first;
  return {
    game: { ...game, dealing },
    variant,
    name: moveList ? filled(site.deal_names.shared, { deal: name }) : name,
    remark: moveList ? site.shared_game : game.rule,
    deal,
    address: moveList ? withParameter(deal, MOVES, moveList) : deal,
    parent: exercise ? `#/learn/${id}` : HOME,
    // An exercise's cards mean nothing until the engine has set its task.
    source: exercise ? null : named.source,
    moves,
    leftOut: exercise ? site.not_in_exercises : [],
    share: site.shared_deal,
  };
}

/** @param {string} moveList */
function movesIn(moveList) {
  const [, count, letters] = MOVE_LIST.exec(moveList) ?? [];
  const length = letters?.length / Number(count);
  return Number.isInteger(length) ? letters.match(new RegExp(`.{${length}}`, "g")) : null;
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
 * @param {SiteData} site
 */
function dayIn(text, { first_year, last_year }) {
  const [year, month, day] = text.split("-").map(Number);
  const isDate = new Date(Date.UTC(year, month - 1, day)).toJSON()?.slice(0, 10) === text;
  const isInRange = isDate && year >= first_year && year <= last_year;
  return isInRange ? { iso_day: text } : null;
}

/**
 * @param {string} text
 * @param {URLSearchParams} parameters
 * @param {SiteData} site
 * @returns {Named | null}
 */
function daily(text, parameters, site) {
  const day = dayIn(text, site);
  const source = { day: text, claimed: Number(parameters.get(DAY_NUMBER)) };
  return day ? { name: filled(site.deal_names.daily, { day }), source } : null;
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
