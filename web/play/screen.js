/** @import { Frame, Note, Screen, View } from "../types.js" */
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { drawFourteen } from "../boards/fourteen.js";
import { boardInput } from "../boards/pointer.js";
import { drawPoker } from "../boards/poker.js";
import { watchStage } from "../boards/stage.js";
import { drawProgress, drawRefusal, drawWaiting } from "../screens/waiting.js";
import { icon } from "../shell/icons.js";
import { actionButtons } from "./buttons.js";
import { run } from "./commands.js";
import { onPlayKey } from "./keys.js";
import { Session } from "./session.js";
import { drawStatus } from "./status.js";

/**
 * @param {string} label
 * @param {Parameters<typeof icon>[0]} picture
 * @param {() => void} onClick
 * @param {boolean} [enabled]
 */
const control = (label, picture, onClick, enabled = true) =>
  html`<button ?disabled=${!enabled} @click=${onClick}>${icon(picture)}${label}</button>`;

/**
 * @param {Session} session
 * @param {View} view
 */
const gameControls = (session, { game, can }) => html`
  ${game === "classic" ? nothing : control("Undo", "undo", () => run(session, "undo"), can.undo)}
  ${game === "classic" ? nothing : control("Redo", "redo", () => run(session, "redo"), can.redo)}
  ${control("Restart", "restart", () => run(session, "restart"), can.restart)}
  ${control("Hint", "hint", () => run(session, "advise:hint"))}
  ${control("Share", "share", () => run(session, "share:deal"))}
`;

/**
 * @param {Session} session
 * @param {Frame} frame
 */
const tourControls = (session, { index, count }) => html`
  ${control("Previous", "back", () => session.step(-1), index > 0)}
  ${control(session.playing ? "Pause" : "Play", session.playing ? "pause" : "play", () => session.togglePlaying())}
  ${control("Next", "next", () => session.step(1), index < count - 1)}
  ${control("Done", "check", () => session.dismiss())}
`;

/**
 * @param {Session} session
 * @param {Note} note
 */
function drawNote(session, { text, tone, actions }) {
  const { held } = session.attempt;
  return html`<div class="note ${tone} ${session.thinking ? "thinking" : ""}">
    <p role="status">${held ? "Your move is kept, and plays in a moment." : text}</p>
    <div class="actions">${actionButtons(actions, (command) => run(session, command))}</div>
  </div>`;
}

/**
 * @param {Session} session
 * @param {ReturnType<typeof boardInput>} input
 */
function drawPlay(session, input) {
  const { board, note, frame, picked, refusal } = session;
  const { view } = session.attempt;
  if (refusal) return drawRefusal("This link does not open a deal", refusal);
  if (!view || !board || !note) return drawWaiting();
  const drawBoard = view.game === "fourteen" ? drawFourteen : drawPoker;
  return html`<main class="play ${view.game}">
    <header class="bar">
      <a class="round" href="#/" aria-label="Home">${icon("back")}</a>
      <h1 tabindex="-1">
        ${frame?.title ?? view.title}
        <small>${frame ? `${frame.index + 1} of ${frame.count}` : view.name}</small>
      </h1>
      <button class="round" aria-label="Rules" @click=${() => run(session, "rules")}>${icon("help")}</button>
      <button class="round" aria-label="Menu" @click=${() => run(session, "menu")}>${icon("more")}</button>
    </header>
    ${drawStatus(view, frame)}
    <div class="stage ${frame ? "touring" : ""}" ${ref(watchStage)} @pointerdown=${input.press} @click=${input.click}>
      ${drawBoard({ board, note, picked, status: view.status })}
    </div>
    ${drawNote(session, note)}
    <div class="controls">${frame ? tourControls(session, frame) : gameControls(session, view)}</div>
    ${drawProgress()}
  </main>`;
}

/**
 * @param {string} link
 * @returns {Screen}
 */
export function playScreen(link) {
  const session = new Session(link);
  const input = boardInput((...keys) => session.pick(...keys));
  return {
    title() {
      const { view } = session.attempt;
      return view ? `${view.title} · ${view.name}` : "";
    },
    draw: () => drawPlay(session, input),
    onKey: (event) => onPlayKey(session, event),
    follow: (record) => session.follow(record),
    leave: () => session.leave(),
  };
}
