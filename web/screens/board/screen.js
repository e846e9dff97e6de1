/**
 * @import { Scene } from "../../boards/kit/places.js"
 * @import { StepView } from "../../engine/boundary.js"
 * @import { PageView } from "../../play/placeholder/view.js"
 * @import { Screen } from "../kit/screen.js"
 * @import { Text } from "../../language/say.js"
 */

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { HOME } from "../../base/constants.js";
import { redraw } from "../../base/redraw.js";
import { visit } from "../../base/router.js";
import { drawerFor } from "../../boards/index.js";
import { icon } from "../../boards/kit/icons.js";
import { boardInput } from "../../boards/kit/pointer.js";
import { watchStage } from "../../boards/kit/stage.js";
import { engine } from "../../engine/lifecycle.js";
import { inWords, say } from "../../language/say.js";
import { drawBlock } from "../../ui/blocks.js";
import { openDialog } from "../../ui/dialog.js";
import { signOf } from "../../ui/help-sign.js";
import { nameOnShow } from "../../ui/players.js";
import { openRules } from "../kit/rules.js";
import { drawProgress, drawRefusal, drawWaiting, loadingWords } from "../kit/waiting.js";
import { openMenu, openReport, openStandings, press } from "./commands.js";
import { drawRival } from "./contest.js";
import { onPlayKey } from "./keys.js";
import { drawNote, pickedWords } from "./note.js";
import { drawOnPaper } from "./paper.js";
import { Session } from "./session.js";
import { asidesIn } from "./state.js";

const roomForAside = matchMedia(
  "(orientation: landscape) and (min-width: 900px) and (min-height: 700px)",
);
roomForAside.addEventListener("change", redraw);

/**
 * @param {Text} label
 * @param {Parameters<typeof icon>[0]} picture
 * @param {() => void} onClick
 * @param {boolean} [enabled]
 * @param {{helps?: boolean}} [action]
 */
const control = (label, picture, onClick, enabled = true, action = {}) =>
  html`<button data-purpose=${picture === "pause" ? "play" : picture} ?disabled=${!enabled} title=${signOf(action)} data-helps=${signOf(action)} @click=${onClick}>${icon(picture)}${inWords(label)}</button>`;

/**
 * @param {Session} session
 * @param {PageView} view
 */
const gameControls = (session, { controls }) =>
  controls.map(({ id, action, enabled }) =>
    control(action.label, id, () => press(session, action), enabled, action),
  );

/**
 * @param {Session} session
 * @param {StepView} stepView
 */
function walkthroughControls(session, { step, count, tried, leads_on, note }) {
  const { mode } = session.state;
  const plays = "plays" in mode && mode.plays;
  const autoplay = (/** @type {boolean} */ enabled) =>
    control(
      plays ? say("Pause") : say("Autoplay"),
      plays ? "pause" : "play",
      () => session.toggleAutoplay(),
      enabled,
    );
  const done = control(say("Done"), "check", () => session.dismiss());
  if (tried) {
    return html`${control(say("Undo"), "undo", () => session.takeBack("undo"), tried.length > 0)}
      ${control(say("Restart"), "restart", () => session.takeBack("restart"), tried.length > 0)}
      ${autoplay(Boolean(note.then))} ${done}`;
  }
  if (count === 1) return done;
  // Translators: Previous, Autoplay, Next and Done stand side by side: keep them short.
  const previous = control(say("Previous"), "back", () => session.advance(-1), step > 0);
  if (leads_on) {
    return html`${previous}
      ${control(say("To the end"), "next", () => session.advance(Infinity), step < count - 1)} ${done}`;
  }
  return html`${previous}
    ${autoplay(true)}
    ${control(say("Next"), "next", () => session.advance(1), step < count - 1)} ${done}`;
}

/**
 * @param {Session} session
 * @param {string} parent
 */
const drawWayUp = (session, parent) =>
  session.stepView
    ? html`<button class="round" aria-label=${say("Back")} @click=${() => session.goUp()}>${icon("back")}</button>`
    : html`<a class="round" href=${parent} aria-label=${parent === HOME ? /* Translators: The first screen. */ say("Home") : say("Back")}>${icon("back")}</a>`;

/**
 * @param {Session} session
 * @returns {Scene | null}
 */
function sceneOf(session) {
  const [{ board, note }, { picked, remark }] = [session, session.state];
  if (!board || !note) return null;
  return {
    board,
    // The marks of an answer go with its words.
    note: session.stepView && pickedWords(session) ? { ...note, marks: {} } : note,
    picked: [...picked],
    held: session.preview.dragged ?? picked[0],
    preview: session.preview.shown,
    locked: session.locks.keys,
    inWalkthrough: Boolean(session.stepView),
    isUnderResultCard: Boolean(session.resultCard),
    offered: (!remark && session.resultCard?.offers?.map(({ id }) => id)) || [],
    act: (command) => session.act(command),
    openAside() {
      const { asideTitle = "", drawAside } = drawerFor(session.game.board);
      openDialog(asideTitle, () => {
        const scene = sceneOf(session);
        return scene && drawAside?.(scene);
      });
    },
  };
}

/**
 * @param {Session} session
 * @param {ReturnType<typeof boardInput>} input
 */
function drawPlay(session, input) {
  const [{ view, game, note, stepView }, { mode }] = [session, session.state];
  if (mode.is === "refused") return drawRefusal(say("This link does not open a deal"), mode.cause);
  if (!view || !note) return drawWaiting();
  const { drawStatus, drawBoard, drawAside, asideTitle = "" } = drawerFor(game.board);
  const scene = sceneOf(session);
  const whose = nameOnShow();
  const name = html`${whose ? html`<bdi class="tag" translate="no">${whose}</bdi> · ` : nothing}${view.tag ? html`<span class="tag">${inWords(view.tag)}</span> · ` : nothing}${inWords(view.name)}`;
  const hasAside = scene && drawAside && roomForAside.matches;
  const isContested = Boolean(view.contest) || (session.hasChallenge && !session.sitting.record);
  const isOpening = engine.state === "ready" && !session.sitting.record;
  return html`<main class="play ${isContested ? "contested" : ""} ${hasAside ? "with-aside" : ""} ${view.is_exercise ? "exercise" : ""}" data-board=${game.board} aria-busy=${isOpening}>
    <header class="bar">
      ${drawWayUp(session, visit().parent ?? view.parent)}
      <h1 tabindex="-1">
        ${inWords(stepView?.title ?? view.title)}
        <small>${stepView ? inWords(stepView.place) : name}</small>
      </h1>
      <button class="round" aria-label=${say("Rules")} @click=${() => openRules(game, view.link)}>${icon("help")}</button>
      <button class="round" aria-label=${say("Menu")} @click=${() => openMenu(session)}>${icon("more")}</button>
    </header>
    <div class="status">
      ${stepView?.status ? drawBlock(stepView.status) : [scene ? drawStatus(scene) : nothing, isContested ? drawRival(view.contest, () => openStandings(session)) : nothing]}
    </div>
    <div class="stage ${stepView ? "in-walkthrough" : ""}" ?data-scratch=${stepView?.tried} ?data-reading=${stepView?.is_long || view.is_exercise} ${ref(watchStage)} @pointerdown=${input.press} @click=${input.click} @touchmove=${input.touch} @pointerover=${input.hover} @pointerleave=${input.hover} @focusin=${input.focus} @focusout=${input.focus}>
      ${scene ? drawBoard(scene) : html`<p class="quiet">${loadingWords()}</p>`}
    </div>
    ${drawNote(session, note)}
    ${hasAside ? html`<section class="aside"><h2>${inWords(asideTitle)}</h2>${drawAside(scene)}</section>` : nothing}
    <div class="controls">${stepView ? walkthroughControls(session, stepView) : gameControls(session, view)}</div>
    ${drawProgress()}
  </main>`;
}

/**
 * @param {string} link
 * @returns {Screen}
 */
export function boardScreen(link) {
  /** @type {Session} */
  const session = new Session(link, {
    report: (report) => openReport(session, report),
    spoiler: (button) => press(session, button),
  });
  const input = boardInput(
    (...keys) => session.tap(...keys),
    (aim) => session.board?.previews && session.preview.aim(aim, session.state.picked[0]),
  );
  return {
    title() {
      const { view } = session;
      return view ? `${inWords(view.title)} · ${inWords(view.name)}` : "";
    },
    draw: () => drawPlay(session, input),
    drawOnPaper: () => session.view && drawOnPaper(session.view),
    onKey: (event) => onPlayKey(session, event),
    isGame: true,
    keepsStreak: () => Boolean(session.view?.keeps_streak),
    isInPlay: () =>
      Boolean(session.stepView || (session.board && session.board.legal?.length !== 0)),
    covers: () => asidesIn(session.state.mode).length,
    uncover: () => session.goUp(),
    refresh: () => session.follow(null),
    follow: (cards) => session.follow(cards),
    leave: () => session.leave(),
  };
}
