/**
 * What the player has chosen for each game.
 *
 * @import { Choice } from "../engine/boundary.js"
 * @import { Game } from "../engine/site.js"
 */

import { linkTo, variantQuery } from "../base/links.js";
import { site } from "../engine/site.js";
import { settings } from "./settings.js";

/** @param {Choice} choice */
export function chosenFor({ id, labels, default: usual }) {
  const stored = String(settings[id]);
  return Object.hasOwn(labels, stored) ? stored : usual;
}

/** @param {Game} game */
export const choicesFor = ({ choices }) =>
  Object.fromEntries(choices.map((choice) => [choice.id, chosenFor(choice)]));

/** @returns {Record<string, string>} */
export const allChoices = () => Object.assign({}, ...site.games.map(choicesFor));

/**
 * The link of a deal, in the variant that was last chosen.
 *
 * @param {Game} game
 * @param {string} name a number or a date
 * @param {URLSearchParams} [asked] choices that stand over the player's own
 */
export const dealLink = ({ id, choices }, name, asked) =>
  linkTo(
    id,
    name,
    variantQuery(choices, (choice) => asked?.get(choice.id) ?? chosenFor(choice)),
  );
