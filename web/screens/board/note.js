/**
 * What is said under the board: a message with its buttons, or the card of a result.
 *
 * @import { Action, Note } from "../../engine/boundary.js"
 * @import { Session } from "./session.js"
 * @typedef {{look: string, label?: string, above?: unknown, isUnseen?: boolean, words: unknown, below: unknown}} NoteParts
 */

import { html, nothing } from "lit-html";
import { HOME } from "../../base/constants.js";
import { drawerFor } from "../../boards/index.js";
import { say } from "../../language/say.js";
import { actionButtons } from "../../ui/buttons.js";
import { prose } from "../../ui/prose.js";
import { press } from "./commands.js";
import { drawNews, resultCardParts } from "./result-card.js";
import { waitingWords } from "./waiting-words.js";

/**
 * What the marks around a picked card mean. A hint, a lesson or a result keeps its own words,
 * unless the card cannot be played.
 *
 * @param {Session} session
 */
export function pickedWords({
  view,
  game,
  board,
  state: {
    mode,
    picked: [key],
  },
  resultCard,
}) {
  if (!view || !board || !key || resultCard) return null;
  const isBare = mode.is === "playing" && view.parent === HOME && view.note.tone === "plain";
  if (!isBare && key in board.places && mode.is !== "stepping") return null;
  return drawerFor(game.board).explainPick?.(board, key);
}

/**
 * At the end it keeps its place, so that no other button slides under a finger.
 *
 * @param {Session} session
 */
function nextButton(session) {
  const { stepView } = session;
  if (!stepView?.leads_on) return nothing;
  return stepView.step < stepView.count - 1
    ? html`<button class="pill primary next" @click=${() => session.advance(1)}>${say("Next")}</button>`
    : html`<span class="after-next"></span>`;
}

/**
 * @param {Session} session
 * @param {Note} note
 * @returns {NoteParts}
 */
function partsOf(session, note) {
  const { resultCard, afterResult, view } = session;
  const { remark, wait } = session.state;
  const waiting = waitingWords(session);
  const instead = wait?.on === "engine" ? waiting : (remark ?? waiting);
  const onPress = (/** @type {Action} */ action) => press(session, action);
  if (view && resultCard && !waiting) {
    return resultCardParts(
      remark ? { ...view, note: { ...note, text: remark } } : view,
      remark ? { ...resultCard, offers: [] } : resultCard,
      afterResult.words,
      onPress,
    );
  }
  const picked = !instead && pickedWords(session);
  const hasNews = afterResult.words?.highlight && note === view?.note && !resultCard;
  return {
    look: instead || picked ? "plain" : note.tone,
    // A screen reader has the marks in the cards' names.
    above: picked ? html`<p aria-hidden="true">${prose(picked)}</p>` : nothing,
    isUnseen: Boolean(picked),
    words: prose(instead ?? note.text),
    below: html`${hasNews ? drawNews(afterResult.words) : nothing}
      <div class="actions">${nextButton(session)}${resultCard ? nothing : actionButtons(note.actions, onPress)}</div>`,
  };
}

/**
 * Both kinds share one status element, since a screen reader reads out only one that was there before.
 *
 * @param {Session} session
 * @param {Note} note
 */
export function drawNote(session, note) {
  const { look, label, above, isUnseen, words, below } = partsOf(session, note);
  const isThinking = session.state.wait?.on === "search";
  return html`<div class="note ${look} ${isThinking ? "thinking" : ""}" data-thinking=${isThinking ? say("Thinking…") : nothing}>
    <section aria-label=${label ?? nothing}>${above}<p role="status" class=${isUnseen ? "unseen" : nothing}>${words}</p>${below}</section>
  </div>`;
}
