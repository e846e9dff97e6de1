/**
 * The king, queen, jack and ace. Nothing is filled with the paper's colour, so a tint shows through.
 *
 * @typedef {object} Figure path data in a square of 64, with x = 0 down the middle. Where two
 *   shapes of one colour overlap, they cut a hole
 * @property {string} ink filled with the suit's colour
 * @property {string} gold filled with gold, over the ink
 * @property {string} lines stroked with the suit's colour
 * @property {string} badge the transform that places the suit
 */
import { html } from "lit-html";
import { suitAt } from "./suits.js";

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
const dot = (x, y, radius) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

/** @type {Figure} */
const KING = {
  ink: [
    // Hair and beard, less the mouth.
    "M-12 19H-9V28Q-9 32.5-6.5 33.5Q-3 30.5 0 32.5Q3 30.5 6.5 33.5Q9 32.5 9 28V19H12C12 26 15.5 29 15.5 33.5Q15.5 37.5 11 37.5Q9 44.5 0 49Q-9 44.5-11 37.5Q-15.5 37.5-15.5 33.5C-15.5 29-12 26-12 19Z",
    "M-3.2 36Q0 39.5 3.2 36Q0 35-3.2 36Z",
    // Robe.
    "M-29 64C-29 52-26 45-17 42L-12 64ZM29 64C29 52 26 45 17 42L12 64Z",
    // Eyes.
    dot(-4.3, 26.2, 1.05),
    dot(4.3, 26.2, 1.05),
  ].join(""),
  gold: [
    // Crown.
    "M-12 19.5L-15 7L-6.5 12.5L0 4.5L6.5 12.5L15 7L12 19.5Z",
    dot(-15.3, 5.3, 1.8),
    dot(0, 2.6, 1.9),
    dot(15.3, 5.3, 1.8),
    // Lapels.
    "M-19 42.5L-10.5 39Q-9.5 42.5-7.5 44L-8.5 65H-15Q-19 54-19 42.5ZM19 42.5L10.5 39Q9.5 42.5 7.5 44L8.5 65H15Q19 54 19 42.5Z",
  ].join(""),
  lines: [
    // Band of the crown.
    "M-12.5 16.3H12.5",
    // Brows and nose.
    "M-6.6 23.8Q-4.4 22.4-2.2 23.4M6.6 23.8Q4.4 22.4 2.2 23.4M.3 26L1.3 29.6H-.6",
    // Ermine.
    "M-14 46v1.5M-13 52.5v1.5M-12 59v1.5M14 46v1.5M13 52.5v1.5M12 59v1.5",
  ].join(""),
  badge: "translate(0 56.5) scale(.52)",
};

/** @type {Figure} */
const QUEEN = {
  ink: [
    // Hair, parted round the face and neck.
    "M0 13C9 13 13.5 19 13.5 27C13.5 33 18 36 18 41Q18 46 11 46L3.8 42.5V37.5Q9 34.5 9 26.5Q2.5 25 0 19.5Q-2.5 25-9 26.5Q-9 34.5-3.8 37.5V42.5L-11 46Q-18 46-18 41C-18 36-13.5 33-13.5 27C-13.5 19-9 13 0 13Z",
    // Sleeves.
    "M-25 64C-25 55-23 49.5-17 47.5L-9 64ZM25 64C25 55 23 49.5 17 47.5L9 64Z",
    // Lips.
    "M-2.4 34Q0 33 2.4 34Q0 36.8-2.4 34Z",
  ].join(""),
  gold: [
    // Tiara.
    "M-9.5 17.5L-13.5 9.5Q-8.5 13.5-7 6.5Q-2.5 12.5 0 4.5Q2.5 12.5 7 6.5Q8.5 13.5 13.5 9.5L9.5 17.5Q0 13-9.5 17.5Z",
    dot(-14.2, 8.2, 1.4),
    dot(-7.2, 5, 1.4),
    dot(0, 2.8, 1.6),
    dot(7.2, 5, 1.4),
    dot(14.2, 8.2, 1.4),
    // Bodice and pendant.
    "M-17 47.5L-11.5 45.5Q-8 51 0 51Q8 51 11.5 45.5L17 47.5Q12.5 55 11 65H-11Q-12.5 55-17 47.5Z",
    dot(0, 46.3, 1.5),
  ].join(""),
  lines: [
    // Eyes.
    "M-6.2 28Q-4.2 29.8-2.3 28M6.2 28Q4.2 29.8 2.3 28",
    // Chin and necklace.
    "M-4 37.2Q0 40 4 37.2M-4.5 42.5Q0 47 4.5 42.5",
  ].join(""),
  badge: "translate(0 57.5) scale(.46)",
};

/** @type {Figure} */
const JACK = {
  ink: [
    // Cap.
    "M-11 21C-20 19.5-19 12-8 9.5C2 7 14 9 13.5 15L11 19Z",
    // Tunic.
    "M-26 64C-26 53-22 47.5-12 45L-9 51V64ZM26 64C26 53 22 47.5 12 45L9 51V64Z",
    // Eyes.
    dot(-4, 27.6, 1.05),
    dot(4, 27.6, 1.05),
  ].join(""),
  gold: [
    // Feather.
    "M6 17C6 7 14 1.5 26 2C24 10 17 16 6 17Z",
    // Hair.
    "M-11.5 21L-8.5 21V30Q-8.5 34-6 36.5H-12Q-15.5 35.5-13.5 31Q-12 27-11.5 21ZM11 19L8.5 19.5V30Q8.5 34 6 36.5H12Q15.5 35.5 13.5 31Q11.5 26 11 19Z",
    // Collar.
    "M-4.5 41L0 46L-7.5 51L-13 44.5ZM4.5 41L0 46L7.5 51L13 44.5Z",
  ].join(""),
  lines: [
    // Quill.
    "M6 17Q12 9 20 5.5",
    // Chin and neck.
    "M-6 36.5Q0 42 6 36.5M-4.2 38V41M4.2 38V41",
    // Brows.
    "M-6 25Q-4.2 23.8-2.4 24.6M6 25Q4.2 23.8 2.4 24.6",
    // Nose and mouth.
    "M.3 28.5L1.2 31.6H-.4M-2.4 34.2Q0 35.8 2.4 34.2",
  ].join(""),
  badge: "translate(0 56.5) scale(.52)",
};

const RAYS = 32;
const RAY_REACHES = [32, 27.5, 29.5, 27.5];

/**
 * @param {number} turn in rays from the top
 * @param {number} distance from the centre
 */
function around(turn, distance) {
  const angle = (turn / RAYS) * 2 * Math.PI;
  return `${(Math.sin(angle) * distance).toFixed(1)} ${(32 - Math.cos(angle) * distance).toFixed(1)}`;
}

/** @param {number} turn */
function ray(turn) {
  const reach = RAY_REACHES[turn % RAY_REACHES.length];
  return `M${around(turn, 24)}L${around(turn + 0.24, 25.4)} ${around(turn, reach)} ${around(turn - 0.24, 25.4)}Z`;
}

/** @type {Figure} */
const ACE = {
  ink: "",
  gold: [
    ...Array.from({ length: RAYS }, (_, turn) => ray(turn)),
    // A ring: one disc less another.
    dot(0, 32, 23),
    dot(0, 32, 21.8),
  ].join(""),
  lines: "",
  badge: "translate(0 31.5) scale(1.5)",
};

/** @type {Record<string, Figure>} */
const FIGURES = { K: KING, Q: QUEEN, J: JACK, A: ACE };

/** @param {string} rank */
export const hasFigure = (rank) => rank in FIGURES;

/**
 * @param {string} rank
 * @param {string} suit
 */
export function figurePicture(rank, suit) {
  const { ink, gold, lines, badge } = FIGURES[rank];
  return html`<svg class=${rank === "A" ? "ace" : "court"} viewBox="-32 0 64 64" preserveAspectRatio="xMidYMin slice"><path d=${ink} /><path class="gilt" d=${gold} /><path class="drawn" d=${lines} /><path transform=${badge} d=${suitAt(suit, 0, 0)} /></svg>`;
}
