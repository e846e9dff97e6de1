/**
 * The keys that spell a card: a rank, then a suit.
 *
 * @import { Entry, PickerKey } from "../engine/boundary.js"
 * @import { EntrySession } from "./session.js"
 */
import { html, nothing } from "lit-html";
import { rankText, suitPicture } from "../boards/kit/card.js";

/**
 * A key whose cards are all entered is dimmed, but still works: the earlier copy may be the slip.
 *
 * @param {EntrySession} session
 * @param {Entry} shown
 */
export function drawPicker(session, { ranks, suits, used }) {
  /**
   * @param {"rank" | "suit"} half
   * @param {PickerKey} key
   * @param {string[]} faces those that the key could still spell
   * @param {unknown} picture
   */
  function drawKey(half, { letter, name }, faces, picture) {
    const isUsed = faces.every((face) => used.includes(face));
    return html`<button
      class="key ${half} ${half}-${letter}"
      aria-label=${name}
      aria-pressed=${half === "rank" ? session.rank === letter : nothing}
      aria-description=${isUsed ? "Entered already" : nothing}
      ?data-used=${isUsed}
      @click=${() => (half === "rank" ? session.pickRank(letter) : session.pickSuit(letter))}
    >${picture}</button>`;
  }

  /** @param {PickerKey} key */
  function drawRank(key) {
    const faces = suits.map((suit) => key.letter + suit.letter);
    return drawKey("rank", key, faces, html`<span data-sign=${rankText(key.letter)}></span>`);
  }

  /** @param {PickerKey} key */
  function drawSuit(key) {
    const possible = session.rank ? [session.rank] : ranks.map(({ letter }) => letter);
    const faces = possible.map((rank) => rank + key.letter);
    const picture = html`<span data-sign=${rankText(session.rank) || nothing}>${suitPicture(key.letter)}</span>`;
    return drawKey("suit", key, faces, picture);
  }

  return html`<div class="picker" role="group" aria-label="Card picker">
    ${ranks.map(drawRank)}
    <button class="key tool" @click=${() => session.insert()}><span>Insert</span></button>
    ${suits.map(drawSuit)}
    <button class="key tool" @click=${() => session.erase()}><span>Erase</span></button>
  </div>`;
}
