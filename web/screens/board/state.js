/**
 * What the player is doing on the board screen, and each way in which that changes. A state is never
 * altered: a transition gives a new one, and only the session holds it.
 *
 * @import { EngineCommand, Note, StepView, Topic } from "../../engine/boundary.js"
 * @import { Text } from "../../language/say.js"
 *
 * @typedef {{is: "playing"}} Playing the game itself
 * @typedef {{is: "advised", advice: Note, topic: Topic | null}} Advised the game, under an answer
 *   that stays until the next move
 * @typedef {{stepView: StepView, plays: boolean, over: Mode}} Aside a board in place of the game's.
 *   It may move on by itself. Back leads to the mode that it was opened over
 * @typedef {Aside & {is: "stepping", aim: number}} Stepping a walkthrough. Quick presses go on from
 *   `aim`, the step last asked for
 * @typedef {Aside & {is: "trying", tried: number[][]}} Trying a scratch board
 * @typedef {{is: "refused", cause: string}} Refused the link opens no deal
 * @typedef {Playing | Advised | Stepping | Trying | Refused} Mode
 *
 * @typedef {{on: "search"} | {on: "engine", command: EngineCommand}} Wait
 *
 * @typedef {object} Fields
 * @property {Readonly<Mode>} mode
 * @property {readonly string[]} picked the keys of the selected cards or cells
 * @property {Text | null} remark why a tap did nothing, in place of the note's words
 * @property {Readonly<Wait> | null} wait what holds up the last thing that was asked for
 * @typedef {Readonly<Fields>} State
 */

/** @type {State} */
export const BARE = { mode: { is: "playing" }, picked: [], remark: null, wait: null };

/**
 * @param {Topic | null | undefined} one
 * @param {Topic | null | undefined} other
 */
export const isSameTopic = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {State} state */
export const stepViewIn = ({ mode }) => ("stepView" in mode ? mode.stepView : null);

/** @type {(state: State, picked: readonly string[]) => State} */
export const pick = (state, picked) => ({ ...state, picked, remark: null });

/** @type {(state: State, remark: Text | null, stillPicked?: readonly string[]) => State} */
export const makeRemark = (state, remark, picked = state.picked) => ({ ...state, picked, remark });

/** @type {(state: State) => State} */
export const awaitSearch = (state) => ({ ...state, wait: { on: "search" } });

/** @type {(state: State, command: EngineCommand) => State} */
export const awaitEngine = (state, command) => ({ ...state, wait: { on: "engine", command } });

/** @type {(state: State) => State} */
export const stopWaiting = (state) => ({ ...state, wait: null });

/** @type {(advice: Note, topic: Topic | null) => State} */
export const advise = (advice, topic) => ({ ...BARE, mode: { is: "advised", advice, topic } });

/** @type {(cause: string) => State} */
export const refuseLink = (cause) => ({ ...BARE, mode: { is: "refused", cause } });

/**
 * @param {Mode} mode
 * @returns {(Stepping | Trying)[]} the one on show, and those that it lies over
 */
export const asidesIn = (mode) => ("over" in mode ? [mode, ...asidesIn(mode.over)] : []);

/** @type {(state: State, stepView: StepView) => State} */
export function showStep({ mode }, stepView) {
  const { topic, step, count, tried, note } = stepView;
  const earlier = asidesIn(mode).find((aside) => isSameTopic(aside.stepView.topic, topic));
  const over = earlier?.over ?? ("over" in mode ? { ...mode, plays: false } : BARE.mode);
  if (tried) {
    const plays = Boolean(note.then && (stepView.plays || earlier?.plays));
    return { ...BARE, mode: { is: "trying", stepView, tried, plays, over } };
  }
  const plays = (earlier ?? stepView).plays && step < count - 1;
  return { ...BARE, mode: { is: "stepping", stepView, aim: step, plays, over } };
}

/** @type {(state: State) => State} */
export const goUp = ({ mode }) => ("over" in mode ? { ...BARE, mode: mode.over } : BARE);

/** @type {(state: State, plays: boolean) => State} */
export const setAutoplay = (state, plays) =>
  "plays" in state.mode ? { ...state, mode: { ...state.mode, plays } } : state;

/** @type {(state: State, step: number) => State} */
export function aimAtStep(state, step) {
  const { mode } = state;
  if (mode.is !== "stepping") return state;
  const aim = Math.max(0, Math.min(step, mode.stepView.count - 1));
  return { ...state, mode: { ...mode, aim } };
}
