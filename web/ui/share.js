/**
 * The one sheet for all that can be shared.
 *
 * @import { SharedText } from "../engine/boundary.js"
 */

import { html, nothing } from "lit-html";
import { addressToShare } from "../base/address.js";
import { isAllowed } from "../base/frame.js";
import { hasChallenge, isSetLink, withNickname } from "../base/links.js";
import { redraw } from "../base/redraw.js";
import { site } from "../engine/site.js";
import { inWords, say } from "../language/say.js";
import { changeSettings, nicknameIn, settings } from "../storage/settings.js";
import { choice } from "./choice.js";
import { BY_HAND, COPIED, toClipboard } from "./clipboard.js";
import { closeDialog, openDialog } from "./dialog.js";
import { announce } from "./notices.js";

/** @param {string} link */
export function linkToSend(link) {
  const base = addressToShare();
  return base ? base + link : say("Paste this into Face Up: {link}", { link });
}

/** @param {SharedText} thing */
function written({ words, link }) {
  const address = link && linkToSend(withNickname(link, nicknameIn(settings)));
  const said = inWords(words);
  const text = [said, address].filter(Boolean).join("\n");
  const forSheet = addressToShare() && !said ? { title: document.title, url: address } : { text };
  return { text, address, forSheet };
}

/**
 * @param {(nickname: string) => void} rename
 * @param {boolean} saysWhy
 */
const drawNickname = (rename, saysWhy) =>
  html`${saysWhy ? html`<p id="why">${say("Choose a nickname, so that your friends' standings can add up your results. It travels only in the link.")}</p>` : nothing}
    <div class="field">
      <input aria-label=${say("Your nickname")} aria-describedby=${saysWhy ? "why" : nothing} placeholder=${say("Your nickname")} maxlength=${site.longest_nickname} autocomplete="nickname" .value=${settings.nickname} @input=${(/** @type {Event} */ event) => rename(Object(event.target).value)} />
    </div>`;

/** @param {SharedText} thing */
const drawPreview = (thing) =>
  html`<div class="outgoing" role="group" aria-label=${say("What is sent")} tabindex="0" translate="no">
    ${inWords(thing.words) ? html`<p>${inWords(thing.words)}</p>` : nothing}
    ${thing.link ? html`<p class="address">${written(thing).address}</p>` : nothing}
  </div>`;

/**
 * The system's share sheet may have no way to copy, so this always has one. Without that sheet,
 * the clipboard follows whatever is on show.
 *
 * @param {() => SharedText[] | undefined} latest a search may add to them while the sheet is open
 * @param {string} [id] of the one to begin with
 */
export function openShare(latest, id) {
  const first = latest();
  if (!first?.length) return;
  const things = () => {
    const offered = latest();
    return offered?.length ? offered : first;
  };
  const chosen = () => things().find((thing) => thing.id === id) ?? things()[0];
  const hasSheet = "share" in navigator && isAllowed("web-share");
  const isNameless = !nicknameIn(settings);
  let copied = "";
  let isRefused = false;

  async function copy() {
    const { text } = written(chosen());
    isRefused = !(await toClipboard(text));
    copied = isRefused ? "" : text;
    redraw();
    announce(isRefused ? BY_HAND : COPIED);
    if (isRefused) document.querySelector("textarea")?.select();
  }
  /** A refusal here must not take the focus from the nickname. */
  async function follow() {
    redraw();
    const { text } = written(chosen());
    if (copied && (await toClipboard(text))) copied = text;
    redraw();
  }
  const send = () =>
    navigator.share(written(chosen()).forSheet).then(closeDialog, (error) => {
      if (error.name !== "AbortError") copy();
    });
  /** @param {string} value */
  function choose(value) {
    id = value;
    follow();
  }
  /** @param {string} value */
  function rename(value) {
    changeSettings({ nickname: value });
    follow();
  }

  openDialog(say("Share"), () => {
    const [thing, labels] = [chosen(), things().map((one) => [one.id, one.label])];
    const { text } = written(thing);
    // The choices stand low, where a longer or shorter text does not move them.
    return html`
      ${isRefused ? html`<textarea class="outgoing" aria-label=${say("Text to copy")} rows="6" readonly .value=${text}></textarea>` : drawPreview(thing)}
      ${inWords(thing.remark) ? html`<p class="quiet">${inWords(thing.remark)}</p>` : nothing}
      ${hasChallenge(thing.link) ? drawNickname(rename, isNameless) : nothing}
      ${labels.length > 1 ? html`<div class="what">${choice(say("What to share"), Object.fromEntries(labels), thing.id, choose)}</div>` : nothing}
      <div class="halves">
        ${hasSheet ? html`<button class="pill primary wide" @click=${send}>${say("Send…")}</button>` : nothing}
        <button class="pill wide ${hasSheet ? "" : "primary"}" @click=${copy}>${say("Copy")}</button>
      </div>
      <p class="copied">${inWords(isRefused ? BY_HAND : copied === text ? COPIED : "")}</p>
    `;
  });
  // A set's results are of little use with no name, so they wait for a press.
  const { link } = chosen();
  if (isNameless && isSetLink(link) && hasChallenge(link))
    Object(document.querySelector("dialog input")).focus();
  else if (!hasSheet) copy();
}
