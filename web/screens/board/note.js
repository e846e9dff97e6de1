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
import { gameNamed } from "../../engine/site.js";
import { say, sentences } from "../../language/say.js";
import { actionButtons } from "../../ui/buttons.js";
import { prose } from "../../ui/prose.js";
import { press } from "./commands.js";
import { drawNews, resultCardParts } from "./result-card.js";

/** @param {Session} session */
function waitingWords({ attempt: { placeholder }, waiting, advice, board }) {
  if (waiting?.do === "ask") return say("Your answer comes as soon as the game has loaded.");
  if (waiting) return say("That happens as soon as the game has loaded.");
  if (!placeholder?.draft.steps.length || advice) return null;
  if (board?.legal?.length === 0) {
    const isCleared = !Object.keys(board.places).length;
    return sentences(
      !isCleared && say("No moves left."),
      say("Your result comes once the game has loaded."),
    );
  }
  return placeholder.isKept
    ? say("Your moves are kept, and will be scored once the game has loaded.")
    : say("Keep this tab open. Your moves will be scored once the game has loaded.");
}

/**
 * What the marks around a picked card mean. A hint, a lesson or a result keeps its own words,
 * unless the card cannot be played.
 *
 * @param {Session} session
 */
function pickedWords({ attempt: { view }, board, picked: [key], advice, resultCard, stepView }) {
  if (!view || !board || !key || stepView || resultCard) return null;
  const isBare = !advice && view.parent === HOME && view.note.tone === "plain";
  if (!isBare && key in board.places) return null;
  return drawerFor(gameNamed(view.game).board).explainPick?.(board, key);
}

/** @param {Session} session */
const nextButton = ({ stepView, player }) =>
  stepView?.leads_on && stepView.step < stepView.count - 1
    ? html`<button class="pill primary next" @click=${() => player.advance(1)}>${say("Next")}</button>`
    : nothing;

/**
 * @param {Session} session
 * @param {Note} note
 * @returns {NoteParts}
 */
function partsOf(session, note) {
  const { resultCard, afterResult, attempt, remark } = session;
  const waiting = waitingWords(session);
  const instead = session.waiting ? waiting : (remark ?? waiting);
  const onPress = (/** @type {Action} */ action) => press(session, action);
  if (attempt.view && resultCard && !waiting) {
    const view = remark ? { ...attempt.view, note: { ...note, text: remark } } : attempt.view;
    return resultCardParts(
      view,
      remark ? { ...resultCard, offers: [] } : resultCard,
      afterResult.words,
      onPress,
    );
  }
  const picked = !instead && pickedWords(session);
  const hasNews = afterResult.words?.highlight && note === attempt.view?.note && !resultCard;
  return {
    look: instead || picked ? "plain" : note.tone,
    // A screen reader has the marks in the cards' names.
    above: picked ? html`<p aria-hidden="true">${prose(picked)}</p>` : nothing,
    isUnseen: Boolean(picked),
    words: prose(instead ?? note.text),
    below: html`${hasNews ? drawNews(afterResult.words) : nothing}
      <div class="actions">${resultCard ? nothing : actionButtons(note.actions, onPress)}${nextButton(session)}</div>`,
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
  return html`<div class="note ${look} ${session.thinking ? "thinking" : ""}" data-thinking=${session.thinking ? say("Thinking…") : nothing}>
    <section aria-label=${label ?? nothing}>${above}<p role="status" class=${isUnseen ? "unseen" : nothing}>${words}</p>${below}</section>
  </div>`;
}
