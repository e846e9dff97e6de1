/**
 * What the player has chosen for each game.
 *
 * @import { Choice } from "../engine/boundary.js"
 * @import { Game } from "../engine/site.js"
 */

import { linkTo, variantQuery } from "../base/links.js";
import { site } from "../engine/site.js";
import { settingFor, settings } from "./settings.js";

/** @param {Choice} choice */
export function chosenFor(choice) {
  const stored = String(settings[settingFor(choice)]);
  return Object.hasOwn(choice.labels, stored) ? stored : choice.default;
}

/** @param {Game} game */
export const choicesFor = ({ choices }) =>
  Object.fromEntries(choices.map((choice) => [choice.id, chosenFor(choice)]));

/** @returns {Record<string, string>} those that bear on the dailies */
export const allChoices = () =>
  Object.assign({}, ...site.games.filter((game) => !game.variants_apart).map(choicesFor));

/**
 * The link of a deal, in the variant that was last chosen.
 *
 * @param {Game} game
 * @param {string} name a number or a date
 * @param {URLSearchParams} [asked] choices that stand over the player's own
 */
export const dealLink = (game, name, asked) =>
  linkTo(
    game.id,
    name,
    variantQuery(game, name, (choice) => asked?.get(choice.id) ?? chosenFor(choice)),
  );
