/**
 * @import { Card, Game, Screen } from "../types.js"
 * @typedef {object} Rules
 * @property {string[]} paragraphs
 * @property {{cards: Card[], sum: string}[]} pairs
 * @property {{name: string, cards: Card[], points: number[]}[]} hands
 * @property {string[]} [tables]
 */
import { html, nothing } from "lit-html";
import { cardPicture } from "../boards/card.js";
import { call } from "../engine/client.js";
import { openDialog } from "../shell/dialog.js";
import { site } from "../site.js";
import { asked, GAMES, gameTabs, page } from "./page.js";
import { drawProgress } from "./waiting.js";

const KEYS = [
  ["Arrows", "Move around the board, or step through a review"],
  ["Enter, Space", "Pick the card or cell"],
  ["Esc", "Drop the selection, or leave a review"],
  ["U, Ctrl+Z", "Undo"],
  ["Y, Ctrl+Y", "Redo"],
  ["R", "Restart"],
  ["H", "Hint"],
  ["S", "Share the deal"],
  ["N", "New game"],
  ["M", "Menu"],
  ["?", "These keys"],
];

/** @param {Card[]} cards */
const example = (cards) => html`<span class="example">${cards.map(cardPicture)}</span>`;

/** @param {Rules} rules */
const handTable = ({ hands, tables = [] }) =>
  html`<table class="hands">
    <thead>
      <tr>
        <th scope="col">Hand</th>
        ${tables.map((table) => html`<th scope="col">${table}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${hands.map(
        ({ name, cards, points }) => html`<tr>
          <th scope="row"><span>${example(cards)}${name}</span></th>
          ${points.map((value) => html`<td>${value}</td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;

/** @param {Rules["pairs"]} pairs */
const pairList = (pairs) =>
  html`<ul class="pairs">
    ${pairs.map(({ cards, sum }) => html`<li>${example(cards)}${sum}</li>`)}
  </ul>`;

/** @param {Rules | null} rules */
const drawRules = (rules) =>
  rules
    ? [
        rules.paragraphs.map((paragraph) => html`<p>${paragraph}</p>`),
        rules.pairs.length ? pairList(rules.pairs) : nothing,
        rules.hands.length ? handTable(rules) : nothing,
      ]
    : drawProgress();

const drawKeys = () =>
  html`<dl class="keys">
    ${KEYS.map(([keys, effect]) => html`<dt><kbd>${keys}</kbd></dt><dd>${effect}</dd>`)}
  </dl>`;

/**
 * @param {Game} game
 * @returns {ReturnType<typeof asked<Rules>>}
 */
const rulesOf = (game) => asked((signal) => call("rules", { game }, { signal }));

/** @param {Game} game */
export function openRules(game) {
  const rules = rulesOf(game);
  openDialog(`How to play ${GAMES[game]}`, () => drawRules(rules.value));
}

export const openKeys = () => openDialog("Keyboard", drawKeys);

/**
 * @param {Game} game
 * @returns {Screen}
 */
export function helpScreen(game) {
  const rules = rulesOf(game);
  const draw = () => html`
    ${gameTabs(game, (other) => `#/help/${other}`)}
    <section class="panel">
      <h2>How to play</h2>
      ${drawRules(rules.value)}
    </section>
    <section class="panel">
      <h2>Your games</h2>
      <p>Every move is saved on this device as you make it, and nothing is sent anywhere.</p>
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
        The Puzzle's daily deal and target match those of Pip (playpip/pip-web). Face Up is free
        under the MIT licence, and ships other software under
        <a href=${site.licences} download=${site.single ? "licences.txt" : nothing}>these licences</a>.
      </p>
    </section>
  `;
  return { title: () => "Help", draw: () => page("Help", draw()), leave: rules.leave };
}
