/**
 * The board screen's one state, and what the player can do to it. Other modules read it, and call
 * these methods.
 *
 * @import { Action, Ask, EngineCommand, GameReport, Reply, StepView, Topic } from "../../engine/boundary.js"
 * @import { PageView } from "../../play/placeholder/view.js"
 * @import { Listener } from "../../play/sitting.js"
 * @import { State } from "./state.js"
 * @import { Text } from "../../language/say.js"
 * @typedef {{report: (report: GameReport) => void, spoiler: (button: Action) => void}} Dialogs
 */

import { hasChallenge } from "../../base/links.js";
import { redraw } from "../../base/redraw.js";
import { amendVisit, visit } from "../../base/router.js";
import { drawerFor } from "../../boards/index.js";
import { call, Refusal } from "../../engine/client.js";
import { engine } from "../../engine/lifecycle.js";
import { baseGameOf, gameNamed } from "../../engine/site.js";
import { phrase, say } from "../../language/say.js";
import { NeedsEngine } from "../../play/attempt.js";
import { Sitting } from "../../play/sitting.js";
import { changeSettings, hasGuide, settings } from "../../storage/settings.js";
import { cue } from "../../ui/cues.js";
import { announce, notify, notifyOnce, showError, toast } from "../../ui/notices.js";
import { isPrintingOpen } from "../paper/open.js";
import { AfterResult } from "./after-result.js";
import { showChange, showMilestone, showOpening, showRefusal } from "./effects.js";
import { Locks } from "./locks.js";
import { lockRefusal, readTap } from "./picking.js";
import { Preview } from "./preview.js";
import {
  advise,
  aimAtStep,
  awaitEngine,
  awaitSearch,
  BARE,
  goUp,
  isSameTopic,
  makeRemark,
  pick,
  refuseLink,
  setAutoplay,
  showStep,
  stepViewIn,
  stopWaiting,
} from "./state.js";
import { PLAY_WAITS } from "./waiting-words.js";

const REMARK_MS = 3000;

export class Session {
  /** @readonly */
  preview = new Preview((keys) => {
    const [{ board }, { record }] = [this, this.sitting];
    if (!board?.previews || this.stepView || !record) return null;
    const places = keys.map((key) => board.places[key]);
    return lockRefusal(this, board, keys) ? null : { record, places };
  });
  /** @readonly */
  locks = new Locks(() => {
    const { view } = this;
    if (!view?.board || this.stepView) return null;
    const { link, board } = view;
    const { cardAt } = drawerFor(this.game.board);
    return cardAt ? { link, board, cardAt: (place) => cardAt(board, place) } : null;
  });
  /** @readonly */
  afterResult = new AfterResult();

  #state = BARE;
  #dialogs;
  #question = new AbortController();
  #hasShownCards = false;
  #remarkTimer = 0;
  #stepTimer = 0;

  /**
   * @param {string} link
   * @param {Dialogs} dialogs
   */
  constructor(link, dialogs) {
    this.#dialogs = dialogs;
    /** @readonly */
    this.hasChallenge = hasChallenge(link);
    /** @readonly */
    this.sitting = new Sitting(link, {
      changed: (reply, before) => this.#onChanged(reply, before),
      opened: (news) => this.#onOpened(news),
      refused: (cause) => this.#show(refuseLink(cause)),
      wentOn: () => {
        // What a print costs is saved behind the board, as another tab's moves are.
        if (!isPrintingOpen()) toast(say("This game went on in another tab"));
        this.#dropAsides();
      },
      forked: () =>
        notify("tabs", {
          text: phrase("This game went another way in a second tab. Both are kept."),
        }),
      failed: showError,
    });
  }

  get state() {
    return this.#state;
  }

  get view() {
    return this.sitting.view;
  }

  get game() {
    return gameNamed(this.view?.game);
  }

  get stepView() {
    return stepViewIn(this.#state);
  }

  get board() {
    return this.stepView?.board ?? this.view?.board;
  }

  get note() {
    const { mode } = this.#state;
    return mode.is === "advised" ? mode.advice : (this.stepView ?? this.view)?.note;
  }

  /** The card of a result, unless advice or a walkthrough is in its place. */
  get resultCard() {
    return this.#state.mode.is === "playing" ? this.view?.result_card : null;
  }

  /** @param {State} state */
  #show(state) {
    this.#state = state;
    redraw();
  }

  // The game

  /**
   * A tap on a card or cell, or both ends of a drag.
   *
   * @param {string[]} keys
   */
  tap(...keys) {
    this.sitting.inTurn(() => {
      const tap = readTap(this, keys);
      if (tap.is === "nothing") return;
      this.#pause();
      this.#state = pick(this.#state, "picked" in tap ? tap.picked : this.#state.picked);
      if ("picked" in tap) this.preview.hide();
      const { mode } = this.#state;
      switch (tap.is) {
        case "lock":
          announce(this.locks.toggle(tap.key) ? say("Locked.") : say("Unlocked."));
          return redraw();
        case "question": {
          const isOnShow = mode.is === "advised" && isSameTopic(mode.topic, tap.question.topic);
          return isOnShow ? this.dismiss() : this.ask(tap.question);
        }
        case "pick":
          if (tap.said) announce(tap.said);
          redraw();
          return cue("pick");
        case "slip":
          return this.#refuse(this.#state, tap.reason, tap.stillPicked);
        case "move":
          if (mode.is === "trying") return this.#try(mode.stepView, [...mode.tried, tap.places]);
          return this.#act({ do: "move", places: tap.places });
      }
    });
  }

  /** @param {EngineCommand} command one that changes the position */
  act(command) {
    this.sitting.inTurn(() => this.#act(command));
  }

  /** @param {EngineCommand} command */
  async #act(command) {
    const [state, before] = [stopWaiting(this.#state), this.view];
    this.#dropAsides();
    try {
      const reply = await this.sitting.act(command);
      if (this.sitting.isOver) return;
      if (reply?.said && before) showChange(command, before, reply.view);
      if (reply?.advice) this.#show(advise(reply.advice, null));
      if (reply) return;
      announce(say("Move made."));
      cue("move");
    } catch (error) {
      if (error instanceof NeedsEngine) return this.#show(awaitEngine(BARE, command));
      if (!(error instanceof Refusal)) throw error;
      this.#refuse(state, error.message);
    }
  }

  /**
   * The reason stays until the next tap, unless it hides something of note.
   *
   * @param {State} state with the cards that were picked
   * @param {Text | null} reason
   * @param {readonly string[]} stillPicked
   */
  #refuse(state, reason, stillPicked = state.picked.slice(1)) {
    this.#show(makeRemark(state, reason, stillPicked));
    showRefusal([...state.picked]);
    clearTimeout(this.#remarkTimer);
    if (state.mode.is !== "advised" && !this.note?.actions.length) return;
    this.#remarkTimer = setTimeout(() => this.#show(makeRemark(this.#state, null)), REMARK_MS);
  }

  /** Back to the bare game. */
  dismiss() {
    this.sitting.inTurn(() => {
      this.#dropAsides();
      redraw();
    });
  }

  #dropAsides() {
    this.#question.abort();
    clearTimeout(this.#stepTimer);
    this.preview.hide();
    if (this.#state.mode.is !== "refused") this.#state = BARE;
  }

  endGuide() {
    if (!hasGuide(this.game.id)) return;
    changeSettings({ guided: [...settings.guided, baseGameOf(this.game).id] });
    this.sitting.refresh();
  }

  /** @param {string | null} cards those that another tab has saved records for, or null for any */
  follow(cards) {
    const { record } = this.sitting;
    this.afterResult.expire();
    if (cards && record && cards !== record.cards) this.#followResult();
    else this.sitting.follow();
  }

  leave() {
    this.#question.abort();
    clearTimeout(this.#stepTimer);
    this.sitting.end();
  }

  // Questions

  /**
   * Ask about the current position. The next move or question cancels this one.
   *
   * @param {Ask} question
   */
  ask(question) {
    clearTimeout(this.#stepTimer);
    // At once, or a late answer would move the player back a step.
    if (question.step !== null) this.#question.abort();
    this.sitting.inTurn(() => {
      const [{ mode }, { record, view }] = [this.#state, this.sitting];
      // An answer may have a second part, which the same button asks for.
      const more =
        mode.is === "advised" && mode.advice.again ? { ...mode, again: mode.advice.again } : null;
      const isMore =
        more && [more.topic, more.again.topic].some((topic) => isSameTopic(topic, question.topic));
      const [command, topic] = isMore ? [more.again, more.topic] : [question, question.topic];
      if (!record || engine.state !== "ready") return this.#show(awaitEngine(this.#state, command));
      this.#question.abort();
      this.#question = new AbortController();
      const { signal } = this.#question;
      this.#show(awaitSearch(this.#state));
      // The search takes no turn, so that it holds up no move. Showing its answer does.
      call("prepare", { record, topic: command.topic }, { signal, dataFile: view?.data_file })
        .then(
          () => this.sitting.inTurn(() => signal.aborted || this.#answer(command, topic, signal)),
          showError,
        )
        .finally(() => {
          if (!signal.aborted && this.#state.wait?.on === "search")
            this.#show(stopWaiting(this.#state));
        });
    });
  }

  /**
   * @param {Ask} command
   * @param {Topic | null} topic that the player asked about
   * @param {AbortSignal} signal
   */
  async #answer(command, topic, signal) {
    const reply = await this.#asked(command);
    if (!reply || signal.aborted) return;
    if (reply.report) return this.#dialogs.report(reply.report);
    this.preview.hide();
    if (reply.advice) return this.#show(advise(reply.advice, topic));
    if (reply.step_view) this.#show(showStep(this.#state, reply.step_view));
    const { mode } = this.#state;
    if ("plays" in mode && mode.plays)
      this.#stepTimer = setTimeout(() => this.#playOn(), mode.stepView.pause);
  }

  /**
   * @param {Ask} command
   * @returns nothing if it must wait for an engine
   */
  async #asked(command) {
    try {
      return await this.sitting.act(command);
    } catch (error) {
      if (!(error instanceof NeedsEngine)) throw error;
      this.#show(awaitEngine(this.#state, command));
    }
  }

  // Walkthroughs

  /** Back to what the one on show was opened over. */
  goUp() {
    this.#pause();
    this.#question.abort();
    this.#show(goUp(this.#state));
  }

  /** @param {number} steps */
  advance(steps) {
    this.#pause();
    const { mode } = this.#state;
    if (mode.is === "stepping") this.#goToStep(mode.aim + steps);
  }

  toggleAutoplay() {
    const { mode } = this.#state;
    if ("plays" in mode && mode.plays) this.#pause();
    else {
      this.#state = setAutoplay(this.#state, true);
      this.#playOn();
    }
    redraw();
  }

  #playOn() {
    const { mode } = this.#state;
    if (mode.is === "stepping") this.#goToStep((mode.aim + 1) % mode.stepView.count);
    else if (this.note?.then) this.ask(this.note.then);
  }

  /** A step that is on its way is dropped too, so that the board stays as the player saw it. */
  #pause() {
    const { mode } = this.#state;
    if (!("plays" in mode && mode.plays)) return;
    clearTimeout(this.#stepTimer);
    this.#question.abort();
    this.#state = stopWaiting(setAutoplay(aimAtStep(this.#state, mode.stepView.step), false));
  }

  /** @param {number} step */
  #goToStep(step) {
    this.#state = aimAtStep(this.#state, step);
    const { mode } = this.#state;
    if (mode.is === "stepping") this.ask({ do: "ask", topic: mode.stepView.topic, step: mode.aim });
  }

  /** @param {"undo" | "restart"} how on a scratch board. The game behind it is left alone */
  takeBack(how) {
    this.sitting.inTurn(() => {
      const { mode } = this.#state;
      if (mode.is !== "trying" || !mode.tried.length) return;
      this.#pause();
      return this.#try(mode.stepView, how === "undo" ? mode.tried.slice(0, -1) : []);
    });
  }

  /**
   * The engine is sent every move on a scratch board so far, and stores none of them.
   *
   * @param {StepView} from
   * @param {number[][]} tried
   */
  async #try(from, tried) {
    try {
      const reply = await this.#asked({ do: "ask", topic: from.topic, step: from.step, tried });
      // Back does not wait for its turn.
      if (!reply?.step_view || this.stepView !== from) return;
      this.#show(showStep(this.#state, reply.step_view));
      cue("move");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#refuse(this.#state, error.message);
    }
  }

  // What the sitting tells

  /** @type {Listener["opened"]} */
  #onOpened({ spoiler, problem, trouble }) {
    if (problem) notify("link", { text: problem, urgent: true });
    if (trouble) notifyOnce("records", { text: trouble, urgent: true });
    this.#followResult();
    if (this.#state.remark === PLAY_WAITS) this.#show(makeRemark(this.#state, null));
    if (spoiler) {
      this.#show(BARE);
      return this.#dialogs.spoiler(spoiler);
    }
    const [{ wait }, { topic }] = [this.#state, visit()];
    if (topic) amendVisit({ topic: undefined });
    if (wait?.on === "engine")
      return wait.command.do === "ask" ? this.ask(wait.command) : this.#act(wait.command);
    if (topic) this.ask({ do: "ask", topic: /** @type {Topic} */ (topic), step: null });
  }

  /**
   * @param {Reply | null} reply
   * @param {PageView | null} before
   */
  #onChanged(reply, before) {
    const { view } = this;
    if (reply?.said) announce(reply.said);
    // Only play ends the guide. Looking at a game that is past it does not.
    if (reply?.view.guided && before && !before.guided) this.endGuide();
    this.#followResult();
    redraw();
    if (view?.board && !this.#hasShownCards) showOpening(view);
    this.#hasShownCards ||= Boolean(view?.board);
    if (view && before && view.milestone > before.milestone) showMilestone();
  }

  #followResult() {
    this.afterResult.follow(this.view?.has_result ? this.sitting.record : null);
  }
}
