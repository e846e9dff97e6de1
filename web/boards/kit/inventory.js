/**
 * What stands beside a grid: some of the deck by suit and rank, and the points of each hand.
 *
 * @import { HandPoints } from "../../engine/boundary.js"
 * @import { Text } from "../../language/say.js"
 */

import { html, nothing } from "lit-html";
import { inWords } from "../../language/say.js";
import { suitPicture } from "./card.js";
import { rankName, rankText, suitName } from "./card-names.js";

const RANKS = [..."23456789TJQKA"];
const SUITS = [..."SHCD"];

export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

/**
 * @param {Text} title
 * @param {string[]} faces those to show
 * @param {string} [picked]
 */
export function drawInventory(title, faces, picked) {
  /** @param {string} letter of a rank or a suit */
  const count = (letter) => faces.filter((face) => face.includes(letter)).length;
  /** @param {string} face its suit is its row's heading */
  const cell = (face) =>
    faces.includes(face)
      ? html`<td><span class="chip suit-${face[1]}" role="img" aria-label=${rankName(face[0])} data-rank=${rankText(face[0])} ?data-picked=${face === picked}></span></td>`
      : html`<td></td>`;
  return html`<table class="inventory" aria-label=${inWords(title)}>
    <tbody>
      ${SUITS.map(
        (suit) => html`<tr>
          <th scope="row"><span class="named suit-${suit}">${suitPicture(suit)}<span class="unseen">${suitName(suit)}</span></span></th>
          ${RANKS.map((rank) => cell(rank + suit))}
          <td class="count">${count(suit)}</td>
        </tr>`,
      )}
    </tbody>
    <tfoot aria-hidden="true">
      <tr><td></td>${RANKS.map((rank) => html`<td class="count">${count(rank) || nothing}</td>`)}<td></td></tr>
    </tfoot>
  </table>`;
}

/** @param {HandPoints[]} hands */
export const drawHands = (hands) =>
  html`<dl class="hand-points">
    ${hands.map(({ hand, points }) => html`<div><dt>${inWords(hand)}</dt><dd>${points}</dd></div>`)}
  </dl>`;
