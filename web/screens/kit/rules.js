/**
 * How a game is played, for Help and for the board's question mark.
 *
 * @import { HowToPlay } from "../../engine/boundary.js"
 * @import { Game } from "../../engine/site.js"
 */
import { html } from "lit-html";
import { splitLink, variantQuery } from "../../base/links.js";
import { inWords, say } from "../../language/say.js";
import { drawBlock } from "../../ui/blocks.js";
import { openDialog } from "../../ui/dialog.js";

/** @param {HowToPlay} rules */
export const drawRules = ({ paragraphs, blocks = [] }) => [
  paragraphs.map((paragraph) => html`<p>${inWords(paragraph)}</p>`),
  blocks.map((block) => drawBlock(block)),
];

/**
 * @param {Game} game
 * @param {string} link of the deal on show, whose variant may have rules of its own
 */
export function openRules(game, link) {
  const { source, query } = splitLink(link);
  const asked = new URLSearchParams(query);
  const variant = variantQuery(game, source, (choice) => asked.get(choice.id) ?? choice.default);
  const rules = game.variants[`?${variant}`]?.rules ?? game.rules;
  openDialog(say("How to play {game}", { game: game.title }), () => drawRules(rules));
}
