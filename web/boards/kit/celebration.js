import { prefersStillness } from "./motion.js";

const PIECES = 60;

/** A short burst of confetti that takes no input and removes itself. */
export function celebrate() {
  if (prefersStillness()) return;
  const burst = Object.assign(document.createElement("div"), { className: "confetti" });
  document.body.append(burst);
  const falls = Array.from({ length: PIECES }, () => {
    const piece = burst.appendChild(document.createElement("i"));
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
    ).finished;
  });
  Promise.allSettled(falls).then(() => burst.remove());
}
