/**
 * What the player is doing with an attempt: a selection, a hint on show, a walkthrough.
 *
 * @import { Action, Ask, EngineCommand, GameReport, Note, Reply } from "../../engine/boundary.js"
 * @import { PageView } from "../../play/placeholder/view.js"
 * @import { Visit } from "../../base/router.js"
 * @import { Text } from "../../language/say.js"
 * @typedef {{report: (report: GameReport) => void, spoiler: (button: Action) => void}} Dialogs
 */

import { redraw } from "../../base/redraw.js";
import { amendVisit, visit } from "../../base/router.js";
import { drawerFor } from "../../boards/index.js";
import { call, EngineLost, Refusal } from "../../engine/client.js";
import { engine, engineEvents } from "../../engine/lifecycle.js";
import { baseGameOf, gameNamed } from "../../engine/site.js";
import { say } from "../../language/say.js";
import { Attempt } from "../../play/attempt.js";
import { NeedsEngine } from "../../play/draft-attempt.js";
import { changeSettings, settings } from "../../storage/settings.js";
import { cue } from "../../ui/cues.js";
import { announce, showError, toast } from "../../ui/notices.js";
import { AfterResult } from "./after-result.js";
import { showChange, showMilestone, showOpening } from "./effects.js";
import { Locks } from "./locks.js";
import { print } from "./paper.js";
import { lockRefusal, refuse, takeTap } from "./picking.js";
import { Preview } from "./preview.js";
import { tryMoves } from "./scratch.js";
import { WalkthroughPlayer } from "./walkthrough-player.js";

const REMARK_MS = 3000;

export class Session {
  /** @type {string[]} the selected cards or cells */ picked = [];
  /** @type {Note | null} shown in place of the view's note until the next move */ advice = null;
  /** @type {Text | null} why a tap did nothing, in place of the note's words */
  remark = null;
  /** The topic that the advice answers, as JSON. */
  advisedOn = "";
  player = new WalkthroughPlayer((question) => this.ask(question));
  preview = new Preview((keys) => {
    const { board, attempt } = this;
    if (!board?.previews || this.stepView || attempt.placeholder || !attempt.record) return null;
    const places = keys.map((key) => board.places[key]);
    return lockRefusal(this, board, keys) ? null : { record: attempt.record, places };
  });
  locks = new Locks(() => {
    const { view } = this.attempt;
    if (!view?.board || this.stepView) return null;
    const { link, board, game } = view;
    const { cardAt } = drawerFor(gameNamed(game).board);
    return cardAt ? { link, board, cardAt: (place) => cardAt(board, place) } : null;
  });
  afterResult = new AfterResult();
  thinking = false;
  /** Why the link could not be opened. */
  refusal = "";

  /** @type {EngineCommand | null} what the page cannot do without the engine */ waiting = null;

  #dialogs;
  #leaving = new AbortController();
  #question = new AbortController();
  #hasShownCards = false;
  #remarkTimer = 0;

  /**
   * @param {string} link
   * @param {Dialogs} dialogs
   */
  constructor(link, dialogs) {
    this.#dialogs = dialogs;
    this.attempt = new Attempt(link, (reply, before) => this.#show(reply, before));
    // Opening takes a turn, so that once the engine is ready every tap waits and none is dropped.
    const open = () => this.attempt.inTurn(() => this.#open());
    engineEvents.addEventListener("ready", open, { signal: this.#leaving.signal });
    if (engine.state === "ready") open();
    else this.attempt.inTurn(() => this.attempt.showPlaceholder(visit()).then(() => this.#draw()));
  }

  get stepView() {
    return this.player.stepView;
  }

  get board() {
    return this.stepView?.board ?? this.attempt.view?.board;
  }

  get note() {
    return this.stepView?.note ?? this.advice ?? this.attempt.view?.note;
  }

  /** The card of a result, unless advice or a walkthrough is in its place. */
  get resultCard() {
    const { view } = this.attempt;
    return this.note === view?.note ? view?.result_card : null;
  }

  async #open() {
    /** @type {Visit} */
    const wish = this.attempt.closed ? {} : visit();
    this.afterResult.expire();
    try {
      const spoiler = await this.attempt.open(wish);
      if (this.attempt.closed) return;
      if (spoiler) this.#dialogs.spoiler(spoiler);
      if (wish.topic && !spoiler) {
        amendVisit({ topic: undefined });
        this.waiting ??= { do: "ask", topic: wish.topic, step: null };
      }
      if (this.waiting?.do === "ask") this.ask(this.waiting);
      else if (this.waiting) await this.#act(this.waiting);
    } catch (error) {
      if (error instanceof EngineLost) return;
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error.message;
      redraw();
    }
  }

  /**
   * A tap on a card or cell, or both ends of a drag.
   *
   * @param {string[]} keys
   */
  pick(...keys) {
    this.attempt.inTurn(() => {
      const places = takeTap(this, keys);
      if (!places) return;
      const tried = this.stepView?.tried;
      return tried ? tryMoves(this, [...tried, places]) : this.#act({ do: "move", places });
    });
  }

  /** @param {EngineCommand} command one that changes the position */
  act(command) {
    this.attempt.inTurn(() => this.#act(command));
  }

  /** @param {EngineCommand} command */
  async #act(command) {
    const [{ picked, advice }, before] = [this, this.attempt.view];
    this.#dropAsides();
    try {
      const reply = await this.attempt.act(command);
      if (reply?.said && before && !this.attempt.closed) showChange(command, before, reply.view);
      if (reply?.advice) {
        [this.advice, this.advisedOn] = [reply.advice, ""];
        redraw();
      }
      if (reply) return;
      announce(say("Move made."));
      redraw();
      cue("move");
    } catch (error) {
      if (error instanceof NeedsEngine) {
        this.waiting = command;
        return redraw();
      }
      if (!(error instanceof Refusal)) throw error;
      Object.assign(this, { picked, advice });
      refuse(this, error.message, picked.slice(1));
    }
  }

  /** @param {Text | null} remark it stays until the next tap, unless it hides something of note */
  makeRemark(remark) {
    this.remark = remark;
    clearTimeout(this.#remarkTimer);
    if (!remark || !(this.advice || this.note?.actions.length)) return;
    this.#remarkTimer = setTimeout(() => {
      this.remark = null;
      redraw();
    }, REMARK_MS);
  }

  refresh() {
    this.attempt.inTurn(() => this.attempt.act({ do: "refresh" }));
  }

  /** @param {string | null} cards those that another tab has saved records for, or null for any */
  follow(cards) {
    this.attempt.inTurn(async () => {
      if (this.attempt.placeholder) return redraw();
      this.afterResult.expire();
      if (cards && cards !== this.attempt.record?.cards) return this.#followResult();
      if (await this.attempt.catchUp()) {
        toast(say("This game went on in another tab"));
        this.#dropAsides();
      }
      await this.attempt.act({ do: "refresh" });
    });
  }

  /**
   * @param {Reply} reply
   * @param {PageView | null} before
   */
  #show({ view, said }, before) {
    if (said) announce(said);
    // Only play ends the guide. Looking at a game that is past it does not.
    if (view.guided && before && !before.guided) this.endGuide();
    this.#followResult();
    this.#draw();
    if (before && view.milestone > before.milestone) showMilestone();
  }

  #followResult() {
    this.afterResult.follow(this.attempt.view?.has_result ? this.attempt.record : null);
  }

  #draw() {
    const { view, closed } = this.attempt;
    redraw();
    if (this.#hasShownCards || !view?.board || closed) return;
    this.#hasShownCards = true;
    showOpening(view);
  }

  endGuide() {
    const game = this.attempt.view && baseGameOf(gameNamed(this.attempt.view.game)).id;
    if (!game || settings.guided.includes(game)) return;
    changeSettings({ guided: [...settings.guided, game] });
    this.refresh();
  }

  /**
   * Ask about the current position. The next move or question cancels this one.
   *
   * @param {Ask} question
   */
  ask(question) {
    this.player.hold();
    // At once, or a late answer would move the player back a step.
    if (question.step !== null) this.#question.abort();
    this.attempt.inTurn(() => {
      const topic = JSON.stringify(question.topic);
      const command = (topic === this.advisedOn && this.advice?.again) || question;
      if (!this.advice?.again) this.advisedOn = topic;
      const { record, view, placeholder } = this.attempt;
      this.waiting = placeholder || engine.state !== "ready" ? command : null;
      if (this.waiting || !record) return redraw();
      this.#question.abort();
      this.#question = new AbortController();
      const { signal } = this.#question;
      this.thinking = true;
      redraw();
      // The search takes no turn, so that it holds up no move. Showing its answer does.
      call("prepare", { record, topic: command.topic }, { signal, dataFile: view?.data_file })
        .then(
          () => this.attempt.inTurn(() => signal.aborted || this.#answer(command, signal)),
          showError,
        )
        .finally(() => {
          if (signal.aborted) return;
          this.thinking = false;
          redraw();
        });
    });
  }

  /**
   * @param {Ask} command
   * @param {AbortSignal} signal
   */
  async #answer(command, signal) {
    const { advice, step_view: stepView, report, prints } = (await this.attempt.act(command)) ?? {};
    if (signal.aborted) return;
    if (this.attempt.placeholder) this.waiting = command;
    if (prints) return print(report ?? null);
    if (report) return this.#dialogs.report(report);
    Object.assign(this, { advice: advice ?? null, picked: [], remark: null });
    this.preview.hide();
    this.player.arrive(stepView ?? null);
  }

  /** Back to the bare game. */
  dismiss() {
    this.attempt.inTurn(() => {
      this.#dropAsides();
      redraw();
    });
  }

  #dropAsides() {
    this.#question.abort();
    this.player.arrive(null);
    this.preview.hide();
    Object.assign(this, { picked: [], advice: null, remark: null, thinking: false });
    this.waiting = null;
  }

  leave() {
    this.#leaving.abort();
    this.#question.abort();
    this.player.hold();
    this.attempt.close();
  }
}
