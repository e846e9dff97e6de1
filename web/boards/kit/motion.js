/** Cards glide from where they were. The page is already right; only the pictures catch up. */

const GLIDE = { duration: 170, easing: "cubic-bezier(.2,.7,.3,1)" };

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Each card in play: its picture, and the spot that holds it. */
function cardsInPlay() {
  const faces = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll(".play [data-face]")
  );
  return new Map(
    [...faces].map((face) => {
      const key = face.closest(".spot")?.getAttribute("data-key");
      return [face.dataset.id, { face, key }];
    }),
  );
}

/**
 * @param {HTMLElement} face
 * @param {string} offset where it starts, as a CSS translation from its place
 */
export function glideFrom(face, offset) {
  if (prefersStillness()) return;
  // Raised by hand: an animation that included z-index could not run off the main thread.
  face.style.zIndex = "3";
  face.animate({ translate: [offset, "0 0"] }, GLIDE).onfinish = () => {
    face.style.zIndex = "";
  };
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
  const before = new Map(
    [...cardsInPlay()].map(([card, at]) => [card, { ...at, box: at.face.getBoundingClientRect() }]),
  );
  return () => {
    const after = cardsInPlay();
    const gone = [...before].filter(([card, { face }]) => !after.has(card) && !face.isConnected);
    if (!before.size || !document.querySelector(".play") || gone.length > 2) return;
    for (const [card, { face, key }] of after) {
      const was = before.get(card);
      if (!was) {
        face.animate({ opacity: [0, 1], scale: [0.85, 1] }, GLIDE);
      } else if (was.key !== key) {
        const { x, y } = (face.parentElement ?? face).getBoundingClientRect();
        glideFrom(face, `${was.box.x - x}px ${was.box.y - y}px`);
      }
    }
    for (const [index, [, { face, box }]] of gone.entries()) {
      vanish(face, box, gone[gone.length - 1 - index][1].box);
    }
  };
}
