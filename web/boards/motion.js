/** Cards glide from where they were. The page is already right; only the pictures catch up. */

const GLIDE = { duration: 170, easing: "cubic-bezier(.2,.7,.3,1)" };

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Each card in play, and the box of the spot that holds it, which no animation moves. */
function cardsInPlay() {
  const faces = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll(".play [data-face]")
  );
  return new Map(
    [...faces].map((face) => {
      const holder = face.closest(".spot");
      const box = (holder ?? face).getBoundingClientRect();
      return [face.dataset.face, { face, box, key: holder?.getAttribute("data-key") }];
    }),
  );
}

/**
 * A removed card has left the page, so a copy of its picture does the leaving.
 *
 * @param {HTMLElement} face
 * @param {DOMRect} box
 * @param {{x: number, y: number}} meeting
 */
function vanish(face, { x, y, width, height }, meeting) {
  const ghost = document.createElement("div");
  ghost.className = "ghost";
  ghost.style.cssText = `left:${x}px;top:${y}px;--w:${width}px;--h:${height}px`;
  ghost.append(face.cloneNode(true));
  document.body.append(ghost);
  const translate = `${(meeting.x - x) / 2}px ${(meeting.y - y) / 2}px`;
  ghost.animate({ translate, opacity: 0, scale: 0.7 }, { ...GLIDE, duration: 220 }).onfinish = () =>
    ghost.remove();
}

/**
 * Call before drawing, and its result after.
 *
 * @returns {() => void}
 */
export function holdCards() {
  if (prefersStillness()) return () => {};
  const before = cardsInPlay();
  return () => {
    const after = cardsInPlay();
    const gone = [...before].filter(([card, { face }]) => !after.has(card) && !face.isConnected);
    if (!before.size || !document.querySelector(".play") || gone.length > 2) return;
    for (const [card, { face, box, key }] of after) {
      const was = before.get(card);
      if (!was) {
        face.animate({ opacity: [0, 1], scale: [0.85, 1] }, GLIDE);
      } else if (was.key !== key) {
        const from = `${was.box.x - box.x}px ${was.box.y - box.y}px`;
        face.animate({ translate: [from, "0 0"], zIndex: [3, 3] }, GLIDE);
      }
    }
    for (const [index, [, { face, box }]] of gone.entries()) {
      vanish(face, box, gone[gone.length - 1 - index][1].box);
    }
  };
}
