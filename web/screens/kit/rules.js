/**
 * How a game is played, for Help and for the board's question mark.
 *
 * @import { HowToPlay } from "../../engine/boundary.js"
 * @import { Game } from "../../engine/site.js"
 */
import { html } from "lit-html";
import { inWords, say } from "../../language/say.js";
import { drawBlock } from "../../ui/blocks.js";
import { openDialog } from "../../ui/dialog.js";

/** @param {HowToPlay} rules */
export const drawRules = ({ paragraphs, blocks = [] }) => [
  paragraphs.map((paragraph) => html`<p>${inWords(paragraph)}</p>`),
  blocks.map((block) => drawBlock(block)),
];

/** @param {Game} game */
export const openRules = ({ title, rules }) =>
  openDialog(say("How to play {game}", { game: title }), () => drawRules(rules));
