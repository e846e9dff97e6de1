/**
 * The keys that spell a card: a rank and a suit.
 *
 * @import { Entry, PickerKey } from "../engine/boundary.js"
 * @import { EntrySession } from "./session.js"
 */
import { html, nothing } from "lit-html";
import { rankText, suitPicture } from "../boards/kit/card.js";
import { icon } from "../shell/icons.js";

/**
 * A key whose cards are all entered is dimmed, but still works: the earlier copy may be the slip.
 *
 * @param {EntrySession} session
 * @param {Entry} shown
 */
export function drawPicker(session, { ranks, suits, used }) {
  const { picked } = session;
  /** @param {string} half @param {PickerKey[]} all */
  const either = (half, all) => (half ? [half] : all.map(({ letter }) => letter));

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
      aria-pressed=${picked[half] === letter}
      aria-description=${isUsed ? "Entered already" : nothing}
      ?data-used=${isUsed}
      @click=${() => session.pick({ [half]: letter })}
    >${picture}</button>`;
  }

  /** @param {PickerKey} key */
  function drawRank(key) {
    const faces = either(picked.suit, suits).map((suit) => key.letter + suit);
    return drawKey("rank", key, faces, html`<span data-sign=${rankText(key.letter)}></span>`);
  }

  /** @param {PickerKey} key */
  function drawSuit(key) {
    const faces = either(picked.rank, ranks).map((rank) => rank + key.letter);
    const picture = html`<span data-sign=${rankText(picked.rank) || nothing}>${suitPicture(key.letter)}</span>`;
    return drawKey("suit", key, faces, picture);
  }

  return html`<div class="picker" role="group" aria-label="Card picker">
    ${ranks.map(drawRank)}
    <button class="key tool" @click=${() => session.insert()}><span>Insert</span></button>
    ${suits.map(drawSuit)}
    <button class="key tool" aria-label="Erase" @click=${() => session.erase()}><span>${icon("erase")}</span></button>
  </div>`;
}
