/**
 * @import { CardView, Essay, Example, HowToPlay, ScoreTable } from "../engine/boundary.js"
 * @import { Game } from "../site.js"
 * @import { Screen } from "../types.js"
 */
import { html, nothing } from "lit-html";
import { cardPicture } from "../boards/kit/card.js";
import { openDialog } from "../shell/dialog.js";
import { presetsOf } from "../shell/games.js";
import { site } from "../site.js";
import { drawTable, scroller } from "./charts.js";
import { gameTabs, page } from "./page.js";

const KEYS = [
  ["Arrows", "Move around the board, or step through a review"],
  ["Enter, Space", "Pick the card or cell, or the score of a line"],
  ["Esc", "Drop the selection, or leave a review"],
  ["U, Ctrl+Z", "Undo"],
  ["Y, Ctrl+Y", "Redo"],
  ["R", "Restart"],
  ["H", "Hint, and again for more"],
  ["S", "Share"],
  ["N", "New game"],
  ["M", "Menu"],
  ["?", "These keys"],
];

/** @param {CardView[]} cards */
const example = (cards) => html`<span class="example">${cards.map(cardPicture)}</span>`;

/** @param {ScoreTable} table */
const scoreTable = ({ headings, rows }) =>
  html`<table class="hands">
    <thead>
      <tr>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ({ caption, cards, points }) => html`<tr>
          <th scope="row"><span>${example(cards)}${caption}</span></th>
          ${points.map((value) => html`<td>${value}</td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;

/** @param {Example[]} examples */
const exampleList = (examples) =>
  html`<ul class="pairs">
    ${examples.map(({ cards, caption }) => html`<li>${example(cards)}${caption}</li>`)}
  </ul>`;

/** @param {HowToPlay} rules */
const drawRules = ({ paragraphs, examples, table }) => [
  paragraphs.map((paragraph) => html`<p>${paragraph}</p>`),
  examples ? exampleList(examples) : nothing,
  table ? scroller(scoreTable(table)) : nothing,
];

/** @param {Essay} essay */
const drawEssay = ({ title, paragraphs, table }) =>
  html`<section class="panel">
    <h2>${title}</h2>
    ${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)} ${table ? drawTable(table) : nothing}
  </section>`;

/** @param {Game[]} presets */
function drawPresets(presets) {
  if (!presets.length) return nothing;
  return html`<section class="panel">
    <h2>Also in New game</h2>
    ${presets.map(({ id, title, blurb }) => html`<p><a href="#/help/${id}">${title}</a>: ${blurb}.</p>`)}
  </section>`;
}

const drawKeys = () =>
  html`<dl class="keys">
    ${KEYS.map(([keys, effect]) => html`<dt><kbd>${keys}</kbd></dt><dd>${effect}</dd>`)}
  </dl>`;

/** @param {Game} game */
export const openRules = ({ title, rules }) =>
  openDialog(`How to play ${title}`, () => drawRules(rules));

export const openKeys = () => openDialog("Keyboard", drawKeys);

/**
 * @param {Game} game
 * @returns {Screen}
 */
export function helpScreen(game) {
  const draw = () => html`
    ${gameTabs(game, (other) => `#/help/${other}`)}
    <section class="panel">
      <h2>How to play</h2>
      ${drawRules(game.rules)}
      ${game.teaches ? html`<a class="pill" href="#/learn/${game.id}">Learn by playing</a>` : nothing}
    </section>
    ${game.rules.essays?.map(drawEssay)} ${drawPresets(presetsOf(game))}
    <section class="panel">
      <h2>Your games</h2>
      <p>Every move is saved on this device as you make it, and nothing is sent anywhere. A challenge travels in its link alone.</p>
      <p>
        Everything with this sign <span data-helps></span> counts as help, and nothing else does.
        Whatever you achieve with those cards afterwards says “with help”, and is no personal best.
      </p>
      <p>Finish any daily to keep your streak. It counts with help, too.</p>
      <p>
        To install Face Up, choose Install or Add to Home Screen in your browser's menu. On an
        iPhone, the installed app and Safari keep separate games, and Safari may clear its own after
        a week without a visit. To move them, save a backup in <a href="#/settings">Settings</a> in
        one, and restore that file in the other. Restoring adds games and never erases any.
      </p>
    </section>
    <section class="panel">
      <h2>Keyboard</h2>
      ${drawKeys()}
    </section>
    <section class="panel">
      <h2>About</h2>
      <p>
        ${site.games.flatMap(({ credit }) => credit ?? []).join(" ")} Face Up is free
        under the MIT licence, and ships other software under
        <a href=${site.licences} download=${site.single ? "licences.txt" : nothing}>these licences</a>.
      </p>
    </section>
  `;
  return { title: () => "Help", draw: () => page("Help", draw()) };
}
