/**
 * The keys that spell a card: a rank, then a suit.
 *
 * @import { Entry } from "../../engine/boundary.js"
 * @import { EntrySession } from "./session.js"
 */

import { html, nothing } from "lit-html";
import { suitPicture } from "../../boards/kit/card.js";
import { RANKS, rankName, rankText, SUITS, suitName } from "../../boards/kit/card-names.js";
import { say } from "../../language/say.js";

/**
 * A key whose cards are all entered is dimmed, but still works: the earlier copy may be the slip.
 *
 * @param {EntrySession} session
 * @param {Entry} shown
 */
export function drawPicker(session, { used }) {
  /**
   * @param {"rank" | "suit"} half
   * @param {string} letter
   * @param {string[]} faces those that the key could still spell
   * @param {unknown} picture
   */
  function drawKey(half, letter, faces, picture) {
    const isUsed = faces.every((face) => used.includes(face));
    return html`<button
      class="key ${half} ${half}-${letter}"
      aria-label=${half === "rank" ? rankName(letter) : suitName(letter)}
      aria-pressed=${half === "rank" ? session.rank === letter : nothing}
      aria-description=${isUsed ? say("Entered already") : nothing}
      ?data-used=${isUsed}
      @click=${() => (half === "rank" ? session.pickRank(letter) : session.pickSuit(letter))}
    >${picture}</button>`;
  }

  /** @param {string} rank */
  function drawRank(rank) {
    const faces = SUITS.map((suit) => rank + suit);
    return drawKey("rank", rank, faces, html`<span data-sign=${rankText(rank)}></span>`);
  }

  /** @param {string} suit */
  function drawSuit(suit) {
    const faces = (session.rank ? [session.rank] : RANKS).map((rank) => rank + suit);
    const picture = html`<span data-sign=${rankText(session.rank) || nothing}>${suitPicture(suit)}</span>`;
    return drawKey("suit", suit, faces, picture);
  }

  return html`<div class="picker" role="group" aria-label=${say("Card picker")}>
    ${RANKS.map(drawRank)}
    <button class="key tool" @click=${() => session.insert()}><span>${/* Translators: Insert and Erase are narrow keys. */ say("Insert")}</span></button>
    ${SUITS.map(drawSuit)}
    <button class="key tool" @click=${() => session.erase()}><span>${say("Erase")}</span></button>
  </div>`;
}
