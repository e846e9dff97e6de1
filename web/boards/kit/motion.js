/** Cards glide from where they were. The page is already right; only the pictures catch up. */
import { fitStage } from "./stage.js";

const GLIDE = { duration: 170, easing: "cubic-bezier(.2,.7,.3,1)" };
const MAY_MOVE = ".spot:not([data-covered]), .in-hand";
const DEAL_MS = 360;
/** A change of more cards than this is a jump to another position, not a move. */
const MOST_LEAVING = 2;

/** @type {MediaQueryList | undefined} */
let stillness;

export function prefersStillness() {
  stillness ??= matchMedia("(prefers-reduced-motion: reduce)");
  return stillness.matches;
}

/** @param {string} within a selector */
export const facesIn = (within) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`${within} [data-face]`)]);

/** The picture of each card in play, by its id. */
function cardsInPlay() {
  /** @type {Map<string | null, HTMLElement>} */
  const cards = new Map();
  for (const face of document.querySelector(".play")?.getElementsByClassName("card") ?? []) {
    cards.set(face.getAttribute("data-id"), /** @type {HTMLElement} */ (face));
  }
  return cards;
}

/** @param {HTMLElement} face */
const holderOf = (face) => face.parentElement ?? face;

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

/** The cards fly to their places from the foot of the board, in reading order. */
export function deal() {
  if (prefersStillness()) return;
  const stage = fitStage();
  const cards = facesIn(".play :is(.spot, .in-hand)")
    .map((face) => ({ face, box: face.getBoundingClientRect() }))
    .sort((one, other) => one.box.y - other.box.y || one.box.x - other.box.x);
  for (const [index, { face, box }] of cards.entries()) {
    const [right, down] = [
      stage.x + (stage.width - box.width) / 2 - box.x,
      stage.bottom - box.bottom,
    ];
    face.animate(
      {
        translate: [`${right}px ${down}px`, "0 0"],
        rotate: ["-14deg", "0deg"],
        opacity: [0, 1, 1, 1],
      },
      { ...GLIDE, duration: 260, delay: (DEAL_MS * index) / cards.length, fill: "backwards" },
    );
  }
}

/** @param {string[]} keys of the spots that make no move */
export function shake(keys) {
  if (prefersStillness()) return;
  for (const face of keys.flatMap((key) => facesIn(`.stage [data-key="${key}"]`))) {
    face.animate({ rotate: ["0deg", "-4deg", "4deg", "-2deg", "0deg"] }, 260);
  }
}

/**
 * Cards that were removed have left the page, so their pictures do the leaving over it. They meet
 * in a small fan, which lifts away.
 *
 * @param {{face: HTMLElement, box: DOMRect}[]} cards
 */
function leaveTogether(cards) {
  /** @param {"x" | "y"} axis */
  const middle = (axis) => cards.reduce((sum, { box }) => sum + box[axis], 0) / cards.length;
  const inOrder = cards.toSorted((one, other) => one.box.x - other.box.x);
  for (const [index, { face, box }] of inOrder.entries()) {
    const ghost = Object.assign(document.createElement("div"), { className: "ghost" });
    ghost.style.cssText = `left:${box.x}px;top:${box.y}px;--w:${box.width}px;--h:${box.height}px`;
    ghost.append(face);
    document.body.append(ghost);
    const side = cards.length > 1 ? (2 * index) / (cards.length - 1) - 1 : 0;
    const [right, down] = [middle("x") + 0.3 * side * box.width - box.x, middle("y") - box.y];
    const fanned = { rotate: `${9 * side}deg`, translate: `${right}px ${down}px` };
    ghost.animate(
      [
        { easing: GLIDE.easing },
        { ...fanned, scale: 1.06, opacity: 1, offset: 0.5, easing: "ease-in" },
        { ...fanned, translate: `${right}px ${down - 0.5 * box.height}px`, scale: 0.8, opacity: 0 },
      ],
      420,
    ).onfinish = () => ghost.remove();
  }
}

/**
 * Call before drawing, and its result after.
 *
 * @returns {() => void}
 */
export function holdCards() {
  const stage = document.querySelector(".stage");
  if (!stage || prefersStillness()) return () => {};
  const shown = cardsInPlay();
  // Measuring takes time, and no one move shifts a covered card.
  const free = [...shown]
    .map(([card, face]) => ({ card, face, holder: holderOf(face) }))
    .filter(({ holder }) => holder.matches(MAY_MOVE))
    .map((one) => Object.assign(one, { box: one.face.getBoundingClientRect() }));
  return () => {
    if (!shown.size || !stage.isConnected) return;
    const after = cardsInPlay();
    const gone = free.filter(({ card, face }) => !after.has(card) && !face.isConnected);
    if (gone.length > MOST_LEAVING && stage.querySelector(".spot")) return;
    for (const [card, face] of after) {
      if (!shown.has(card)) face.animate({ opacity: [0, 1], scale: [0.85, 1] }, GLIDE);
    }
    for (const { card, holder, box } of free) {
      const face = after.get(card);
      if (!face || holderOf(face) === holder || !holderOf(face).matches(MAY_MOVE)) continue;
      // Where the last card there lay, which spares laying the page out before its frame.
      const last = free.find((one) => one.holder === holderOf(face));
      const { x, y } = last?.box ?? holderOf(face).getBoundingClientRect();
      glideFrom(face, `${box.x - x}px ${box.y - y}px`);
    }
    leaveTogether(gone);
  };
}
