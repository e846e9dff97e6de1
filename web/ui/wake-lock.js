/** The screen stays on while the player thinks about a board. */
import { isAllowed } from "../base/frame.js";

const LONGEST_THOUGHT_MS = 10 * 60_000;

let isInPlay = () => false;
let lastInput = performance.now();
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

/** Called at every drawing of the page, which is at least once a minute. */
export function keepScreenOn() {
  const isThinking = !document.hidden && performance.now() - lastInput < LONGEST_THOUGHT_MS;
  if (isThinking && isInPlay() && isAllowed("screen-wake-lock")) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/** A browser may refuse a lock that no gesture asked for, and ends one when the page is hidden. */
async function onInput() {
  lastInput = performance.now();
  const asked = lock;
  const held = await asked;
  if (lock === asked && (!held || held.released)) lock = undefined;
  keepScreenOn();
}

/** @param {() => boolean} hasBoard */
export function watchWakefulness(hasBoard) {
  isInPlay = hasBoard;
  for (const type of ["pointerup", "keydown", "visibilitychange"])
    document.addEventListener(type, onInput);
}
