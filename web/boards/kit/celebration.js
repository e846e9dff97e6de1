/** Confetti and sparks. They take no input, and remove themselves. */
import { prefersStillness } from "./motion.js";

const CONFETTI = 60;

/**
 * @param {string} kind the layer's class
 * @param {number} count
 * @param {(piece: HTMLElement, share: number) => Animation} fly
 */
function scatter(kind, count, fly) {
  const layer = Object.assign(document.createElement("div"), { className: kind });
  document.body.append(layer);
  const flights = Array.from({ length: count }, (_, index) =>
    fly(layer.appendChild(document.createElement("i")), index / count),
  );
  Promise.allSettled(flights.map(({ finished }) => finished)).then(() => layer.remove());
}

export function celebrate() {
  if (prefersStillness()) return;
  scatter("confetti", CONFETTI, (piece) => {
    const across = (Math.random() - 0.5) * 90;
    const up = 10 + Math.random() * 35;
    const spin = (Math.random() - 0.5) * 1400;
    return piece.animate(
      [
        { translate: "0 0", opacity: 1, easing: "cubic-bezier(.1,.7,.4,1)" },
        { translate: `${across * 0.8}vmin ${-up}vh`, opacity: 1, offset: 0.35, easing: "ease-in" },
        { translate: `${across}vmin 40vh`, rotate: `${spin}deg`, opacity: 0 },
      ],
      { duration: 1200 + Math.random() * 700 },
    );
  });
}

/**
 * Swell a part of the page for a moment, and from a strength of 2 ring it with sparks.
 *
 * @param {Element | null | undefined} part
 * @param {number} strength from 1 to 4
 * @param {number} [delay]
 */
export function cheer(part, strength, delay = 0) {
  if (!part || prefersStillness()) return;
  part.animate(
    { scale: [1, 1.2 + 0.15 * strength, 1] },
    { duration: 380, delay, easing: "ease-out" },
  );
  if (strength < 2) return;
  const { x, y, width, height } = part.getBoundingClientRect();
  scatter("sparks", 5 * strength, (spark, share) => {
    const [turn, reach] = [2 * Math.PI * share, (14 + 9 * strength) * (0.7 + 0.6 * Math.random())];
    const translate = [0, reach].map(
      (far) =>
        `${x + width / 2 + far * Math.cos(turn)}px ${y + height / 2 + far * Math.sin(turn)}px`,
    );
    return spark.animate(
      { translate, opacity: [1, 1, 0], scale: [0.4, 1.1, 0.5] },
      { duration: 450 + 120 * strength, delay, easing: "cubic-bezier(.1,.7,.4,1)" },
    );
  });
}
