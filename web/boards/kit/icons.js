import { html } from "lit-html";
import { say } from "../../language/say.js";

const STROKES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4.3 14",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.5 11v5.5M13.5 11v5.5",
  hint: "M9.5 21h5M9.5 17.5c0-3-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5.5-3.5 8.5z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  more: "M4 7h16M4 12h16M4 17h16",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3 1-1.3 1.9M12 16.7v.1",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14M15 5v14",
  check: "M5 13l4.5 4.5L19 7",
  learn: "M12 5 2.5 9.5 12 14l9.5-4.5zM6.5 11.7v4.6c3 2.6 8 2.6 11 0v-4.6M21.5 9.5v5.5",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7",
  statistics: "M6 20v-7M12 20V5M18 20V10",
  settings:
    "M4 8h9M19 8h1M4 16h1M11 16h9M16 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M8 13.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  streak: "M12 3c.5 4 6 6 6 12a6 6 0 0 1-12 0c0-2 .8-3.5 2-4.8.5 1.3 1.2 2 2 2.3-.5-3.5 0-7 2-9.5z",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  player: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20.5c.8-7 14.2-7 15 0",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  cards: "M4 5h6v6H4zM14 5h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
};

/**
 * @param {keyof typeof STROKES} name
 * @param {string} [extraClass]
 */
export const icon = (name, extraClass = "") =>
  html`<svg class="icon ${extraClass}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${STROKES[name]} />
  </svg>`;

/** @param {boolean} earned */
export const star = (earned) => icon("star", earned ? "star earned" : "star");

/**
 * @param {number} number
 * @param {number} [total]
 */
export const starsEarned = (number, total = 3) =>
  say("Stars: {number} of {total}", { number, total });

/** @param {number} count */
export const stars = (count) =>
  html`<span class="stars" role="img" aria-label=${starsEarned(count)}>
    ${[1, 2, 3].map((place) => star(place <= count))}
  </span>`;
