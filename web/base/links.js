/** The grammar of a deal's link, "#/game/source?parameters", as far as the page needs it. */
import { CHALLENGE, HOME, NICKNAME, SETS } from "./constants.js";

/** A chat app may leave punctuation after a link. */
const LINK = /^#\/([a-z-]+)(?:\/([\da-z-]*))?(?:\?(.*?))?[/.,!)]*$/;

/** @param {string} link */
export function splitLink(link) {
  const [, game, source = "", query = ""] = LINK.exec(link.toLowerCase()) ?? [];
  return { game, source, query };
}

/**
 * @param {string} game
 * @param {string} source a number, a date or cards
 * @param {string} [query]
 */
export const linkTo = (game, source, query) =>
  `${HOME}${game}/${source}${query ? `?${query}` : ""}`;

/**
 * @param {string} link
 * @param {string} name
 * @param {string | number} value
 */
export const withParameter = (link, name, value) =>
  `${link}${link.includes("?") ? "&" : "?"}${name}=${value}`;

/** @param {string} link as the engine writes it */
export const gameIn = (link) => link.slice(HOME.length, link.lastIndexOf("/"));

/** @param {string} link */
export const withoutQuery = (link) => link.split("?")[0];

/** @param {string} link */
export const isSetLink = (link) => link.toLowerCase().startsWith(SETS);

/** @param {string} link */
export const hasChallenge = (link) =>
  new URLSearchParams(link.toLowerCase().split("?")[1]).has(CHALLENGE);

/**
 * @param {string} link
 * @param {string} nickname it goes before any challenge, so that no cut can shorten it unseen
 */
export function withNickname(link, nickname) {
  const bytes = [...new TextEncoder().encode(nickname)];
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const check = isSetLink(link)
    ? `-z${bytes.reduce((sum, byte) => sum + byte, 0).toString(16)}`
    : "";
  return nickname ? link.replace(`${CHALLENGE}=`, `${NICKNAME}=${hex}${check}&$&`) : link;
}

/**
 * The query of a game's variant, which names only the choices that are not the usual ones.
 *
 * @template {{id: string, in_link: boolean, default: string}} Choice
 * @param {{choices: Choice[], variants_apart?: boolean}} game
 * @param {string} source
 * @param {(choice: Choice) => string} valueFor
 */
export const variantQuery = ({ choices, variants_apart }, source, valueFor) =>
  (variants_apart && /^\d+-\d+-\d+$/.test(source) ? [] : choices)
    .filter((choice) => choice.in_link && valueFor(choice) !== choice.default)
    .map((choice) => `${choice.id}=${valueFor(choice)}`)
    .join("&");
