/**
 * What stands beside a grid: some of the deck by suit and rank, and the points of each hand.
 *
 * @import { HandPoints } from "../../engine/boundary.js"
 */
import { html, nothing } from "lit-html";
import { rankText, suitPicture } from "./card.js";

const RANKS = [..."23456789TJQKA"];
/** @type {Record<string, string>} */
const RANK_WORDS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const SUITS = { S: "Spades", H: "Hearts", C: "Clubs", D: "Diamonds" };

export const DECK = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit));

/**
 * @param {string} title
 * @param {string[]} faces those to show
 * @param {string} [picked]
 */
export function drawInventory(title, faces, picked) {
  /** @param {string} letter of a rank or a suit */
  const count = (letter) => faces.filter((face) => face.includes(letter)).length;
  /** @param {string} face its suit is its row's heading */
  const cell = (face) =>
    faces.includes(face)
      ? html`<td><span class="chip suit-${face[1]}" role="img" aria-label=${RANK_WORDS[face[0]] ?? face[0]} data-rank=${rankText(face[0])} ?data-picked=${face === picked}></span></td>`
      : html`<td></td>`;
  return html`<table class="inventory" aria-label=${title}>
    <tbody>
      ${Object.entries(SUITS).map(
        ([suit, name]) => html`<tr>
          <th scope="row"><span class="named suit-${suit}">${suitPicture(suit)}<span class="unseen">${name}</span></span></th>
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
    ${hands.map(({ hand, points }) => html`<div><dt>${hand}</dt><dd>${points}</dd></div>`)}
  </dl>`;
