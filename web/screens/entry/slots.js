/**
 * The board of an entry: every slot, with the current one marked.
 *
 * @import { Entry, SlotView } from "../../engine/boundary.js"
 * @import { EntrySession } from "./session.js"
 */

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { redraw } from "../../base/redraw.js";
import { cardFace } from "../../boards/kit/card.js";
import { aloud, rankText } from "../../boards/kit/card-names.js";
import { say } from "../../language/say.js";
import { fitColumns, fitRows, HEAD } from "./fit.js";

let room = { width: 300, height: 240 };

const observer = new ResizeObserver(([{ contentRect }]) => {
  room = contentRect;
  redraw();
});

/** @param {Element | undefined} element undefined when it leaves the page */
function watchRoom(element) {
  observer.disconnect();
  if (element) observer.observe(element);
}

/** The slots are one tab stop, so focus that is among them follows the current one. */
export function focusCurrentSlot() {
  if (!document.activeElement?.matches(".slot")) return;
  /** @type {HTMLElement | null} */ (document.querySelector(".slot[aria-current]"))?.focus();
}

/**
 * @param {SlotView} slot
 * @param {string} rank the one that waits for its suit in this slot, if any
 */
function drawContent({ face, word }, rank) {
  if (rank) return html`<span class="blank" data-sign=${rankText(rank)}></span>`;
  if (face) return cardFace({ face });
  return html`<span class="blank ${word ? "word" : ""}" data-sign=${word ?? nothing}></span>`;
}

/**
 * @param {EntrySession} session
 * @param {Entry} shown
 */
export function drawSlots(session, { at, piles, in_columns, count }) {
  const sizes = piles.map((pile) => pile.length);
  const { across, ...lengths } = (in_columns ? fitColumns : fitRows)(room, sizes);
  const style = Object.entries({ ...lengths, head: HEAD })
    .map(([name, length]) => `--${name}:${length}px;`)
    .join("");

  /** @param {SlotView} slot */
  function drawSlot(slot) {
    const [pile, depth] = slot.at;
    const isCurrent = String(slot.at) === String(at);
    const isTabStop = at ? isCurrent : pile + depth === 0;
    /** @param {Event} event */
    function choose({ currentTarget }) {
      // Safari does not focus a tapped button, and the text box must let go.
      /** @type {HTMLElement} */ (currentTarget).focus({ preventScroll: true });
      session.choose(() => slot.at);
    }
    return html`<button
      class="slot"
      data-slot="${pile}-${depth}"
      data-mark=${slot.mark ?? nothing}
      ?data-covered=${in_columns && depth < sizes[pile] - 1}
      aria-current=${isCurrent ? "true" : nothing}
      aria-label=${aloud(slot.label)}
      tabindex=${isTabStop ? 0 : -1}
      @click=${choose}
    >${drawContent(slot, isCurrent ? session.rank : "")}</button>`;
  }

  return html`<div class="slot-room" ${ref(watchRoom)}>
    <div
      class="slots ${in_columns ? "as-columns" : "as-rows"}"
      role="group"
      aria-label=${say("The deal so far")}
      ?data-unused=${!count}
      .style=${`${style}--across:${across}`}
    >
      ${piles.map((pile, number) => html`<div data-number=${number + 1}>${pile.map(drawSlot)}</div>`)}
    </div>
  </div>`;
}
