/**
 * @import { Essay } from "../engine/boundary.js"
 * @import { Game } from "../engine/site.js"
 * @import { Screen } from "./kit/screen.js"
 */

import { html, nothing } from "lit-html";
import { build } from "../base/build.js";
import { MOVING } from "../base/constants.js";
import { presetsOf, site } from "../engine/site.js";
import { inWords, phrase, say, sentences, withMarkup } from "../language/say.js";
import { drawTable } from "../ui/charts.js";
import { openDialog } from "../ui/dialog.js";
import { drawCostOfHelp } from "../ui/help-sign.js";
import { gameTabs, page } from "./kit/page.js";
import { drawRules } from "./kit/rules.js";

const INSTALLING = phrase(
  // Translators: {moving} is a link that reads "Moving games".
  "To install Face Up, choose Install or Add to Home Screen in your browser's menu. " +
    "{moving} takes your games to the app, or to another device.",
);

const keys = () => [
  // Translators: The names of keys, as a keyboard in your language has them.
  [say("Arrows"), say("Move around the board, or step through a review")],
  [say("Enter, Space"), say("Pick the card or cell, or the score of a line")],
  [say("Esc"), say("Drop the selection, or leave a review")],
  [say("U, Ctrl+Z"), say("Undo")],
  [say("Y, Ctrl+Y"), say("Redo")],
  ["R", say("Restart")],
  ["H", say("Hint, and again for more")],
  ["S", say("Share")],
  ["N", say("New game")],
  ["M", say("Menu")],
  ["?", say("These keys")],
];

/** @param {Essay} essay */
const drawEssay = ({ title, paragraphs, table }) =>
  html`<section class="panel">
    <h2>${inWords(title)}</h2>
    ${paragraphs.map((paragraph) => html`<p>${inWords(paragraph)}</p>`)} ${table ? drawTable(table) : nothing}
  </section>`;

/** @param {Game[]} presets */
function drawPresets(presets) {
  if (!presets.length) return nothing;
  return html`<section class="panel">
    <h2>${say("Also in New game")}</h2>
    ${presets.map(({ id, title, blurb }) => html`<p>${withMarkup(phrase("{game}: {blurb}.", { game: title, blurb }), { game: (name) => html`<a href="#/help/${id}">${name}</a>` })}</p>`)}
  </section>`;
}

const drawKeys = () =>
  html`<dl class="keys">
    ${keys().map(([names, effect]) => html`<dt><kbd>${names}</kbd></dt><dd>${effect}</dd>`)}
  </dl>`;

export const openKeys = () => openDialog(say("Keyboard"), drawKeys);

/**
 * @param {Game} game
 * @returns {Screen}
 */
export function helpScreen(game) {
  const draw = () => html`
    ${gameTabs(game, (other) => `#/help/${other}`)}
    <section class="panel">
      <h2>${say("How to play")}</h2>
      ${drawRules(game.rules)}
      ${game.teaches ? html`<a class="pill" href="#/learn/${game.id}">${say("Learn by playing")}</a>` : nothing}
    </section>
    ${game.rules.essays?.map(drawEssay)} ${drawPresets(presetsOf(game))}
    <section class="panel">
      <h2>${say("Your games")}</h2>
      <p>${say("Every move is saved on this device as you make it, and nothing is sent anywhere. A challenge travels in its link alone.")}</p>
      <p>${drawCostOfHelp(say("Nothing else counts as help."))}</p>
      <p>${say("Finish any daily to keep your streak. It counts with help, too.")}</p>
      <p>${withMarkup(INSTALLING, { moving: () => html`<a href=${MOVING}>${say("Moving games")}</a>` })}</p>
    </section>
    <section class="panel">
      <h2>${say("Keyboard")}</h2>
      ${drawKeys()}
    </section>
    <section class="panel">
      <h2>${say("About")}</h2>
      <p>${sentences(...site.games.map(({ credit }) => credit))}</p>
      <p>${say("Face Up is free under the MIT licence.")}</p>
      <p><a href=${build.licences} download=${build.single ? "licences.txt" : nothing}>${say("Licences of the software that it ships")}</a></p>
    </section>
  `;
  return { title: () => say("Help"), draw: () => page(say("Help"), draw()) };
}
