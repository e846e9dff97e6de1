/** The link to the last week's games, and its QR code. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { addressToShare } from "../../base/address.js";
import { build } from "../../base/build.js";
import { unreachable } from "../../base/host.js";
import { redraw } from "../../base/redraw.js";
import { inWords, phrase, say, sentences } from "../../language/say.js";
import { linkOfLastWeek } from "../../storage/last-week.js";
import { openToCopy, toClipboard } from "../../ui/clipboard.js";
import { openDialog } from "../../ui/dialog.js";
import { announce } from "../../ui/notices.js";
import { loadCodes, qr } from "../../ui/qr.js";
import { linkToSend } from "../../ui/share.js";
import { asked } from "../kit/page.js";
import { drawWait } from "./parts.js";

const TITLE = phrase("For your other device");
const PURPOSE = phrase(
  "Scan or open this link there to add your own recent games. It is not for friends.",
);
const COPIED = phrase("Link copied. Open it on your other device.");
/** The clear squares that a scanner needs around a code. */
const MARGIN = 4;

/** @param {string} address */
function drawCode(address) {
  if (!qr) return html`<p>${inWords(unreachable(build.qr))}</p>`;
  const { size, path } = qr.codeOf(address, "L");
  const side = size + 2 * MARGIN;
  return html`<svg class="to-scan" role="img" aria-label=${say("QR code of the link")} viewBox="${-MARGIN} ${-MARGIN} ${side} ${side}"><path d=${path} /></svg>`;
}

export function openLastWeek() {
  const base = addressToShare();
  const found = asked(
    async (signal) => (await Promise.all([linkOfLastWeek(signal), loadCodes()]))[0],
  );
  let isCopied = false;

  /** @param {string} link */
  async function copy(link) {
    const text = linkToSend(link);
    isCopied = await toClipboard(text);
    if (!isCopied) return openToCopy(TITLE, PURPOSE, text);
    announce(COPIED);
    redraw();
  }

  function draw() {
    if (!found.value) return drawWait();
    const { link, held, leftOut } = found.value;
    const lack =
      leftOut && say("No room for: {number}. “Copy my games” takes them all.", { number: leftOut });
    if (!held) return html`<p>${lack || say("You have played no games in the last week.")}</p>`;
    return html`
      <p>${inWords(PURPOSE)}</p>
      ${base ? guard([link], () => drawCode(base + link)) : nothing}
      <p class="quiet">${sentences(say("Games in the link: {number}.", { number: held }), lack)}</p>
      <button class="pill primary wide" @click=${() => copy(link)}>${say("Copy the link")}</button>
      <p class="copied">${isCopied ? inWords(COPIED) : nothing}</p>
    `;
  }
  openDialog(TITLE, draw).addEventListener("abort", found.leave);
}
