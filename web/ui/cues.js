/**
 * Sounds and vibration. Each sound is a few soft notes of one pentatonic scale, so that any two
 * that overlap still agree.
 *
 * @typedef {keyof typeof CUES} Cue
 */
import { settings } from "../storage/settings.js";

const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;

/** Steps of the scale, the seconds between them, how long each rings, and a pattern to vibrate. */
const CUES = {
  pick: { steps: [7], apart: 0, ring: 0.05, buzz: [] },
  move: { steps: [3], apart: 0, ring: 0.09, buzz: [8] },
  pair: { steps: [5, 8], apart: 0.06, ring: 0.22, buzz: [10] },
  back: { steps: [4, 2], apart: 0.05, ring: 0.09, buzz: [] },
  refusal: { steps: [-1, -2], apart: 0.09, ring: 0.12, buzz: [14, 50, 14] },
  deal: { steps: [0, 1, 2, 3, 4, 5, 6, 7], apart: 0.05, ring: 0.04, buzz: [] },
  good: { steps: [5, 7], apart: 0.07, ring: 0.35, buzz: [14] },
  better: { steps: [5, 7, 8], apart: 0.07, ring: 0.45, buzz: [14, 50, 14] },
  rare: { steps: [5, 7, 8, 10], apart: 0.07, ring: 0.6, buzz: [14, 50, 14, 50, 20] },
  rarest: { steps: [5, 7, 8, 10, 12, 13], apart: 0.07, ring: 0.9, buzz: [14, 50, 20, 50, 40] },
  star: { steps: [10, 13], apart: 0.11, ring: 0.7, buzz: [20, 70, 20] },
  result: { steps: [0, 3, 5, 7, 8, 10], apart: 0.11, ring: 1.3, buzz: [20, 70, 20, 70, 50] },
};

/** @type {AudioContext | undefined} */
let audio;

export const canVibrate = "vibrate" in navigator;

/** A browser starts sound only within a gesture, and a cue may come long after one. */
export function wakeSound() {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/**
 * A struck bar: a pure tone, under a quieter one two octaves up that dies away first.
 *
 * @param {AudioContext} context
 * @param {number} step
 * @param {number} at
 * @param {number} ring
 */
function strike(context, step, at, ring) {
  const octave = Math.floor(step / SCALE.length);
  const pitch = MIDDLE_C * 2 ** (octave + SCALE[step - octave * SCALE.length] / 12);
  for (const [frequency, loudness, length] of [
    [pitch, 0.11, ring],
    [4 * pitch, 0.015, ring / 3],
  ]) {
    const [tone, level] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    level.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + 0.005);
    level.gain.exponentialRampToValueAtTime(0.0005, at + length);
    tone.connect(level).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

/** @param {Cue} name */
export function cue(name) {
  const { steps, apart, ring, buzz } = CUES[name];
  const mayVibrate = settings.vibration && canVibrate && navigator.userActivation?.hasBeenActive;
  if (mayVibrate && buzz.length) navigator.vibrate(buzz);
  if (!settings.sound || !audio) return;
  for (const [index, step] of steps.entries()) {
    strike(audio, step, audio.currentTime + index * apart, ring);
  }
}
