/**
 * Every way to take games out and bring them in. It is a screen by itself, and part of Settings.
 *
 * @import { Outcome } from "../kit/adding-games.js"
 * @import { Screen } from "../kit/screen.js"
 */

import { html, nothing } from "lit-html";
import { redraw } from "../../base/redraw.js";
import { inWords, phrase, say, sentences } from "../../language/say.js";
import { readBackup } from "../../storage/backup-text.js";
import { isPersisted } from "../../storage/persist.js";
import { withdraw } from "../../ui/notices.js";
import { nameOnShow } from "../../ui/players.js";
import { RISK, RISKS } from "../../ui/storage-notices.js";
import { drawWayOut } from "../../ui/way-out.js";
import { addIfOwn, openPasteGames, refusalOf } from "../kit/adding-games.js";
import { asked, page } from "../kit/page.js";
import { openLastWeek } from "./last-week.js";
import { drawOutcome, MOVING_GAMES } from "./parts.js";
import { canSend, copyGames, saveGames, sendGames } from "./sending.js";

const COPY_FIRST = phrase("Choose “Copy my games”.");
const STEPS_TO_SAFETY = {
  app: [
    COPY_FIRST,
    phrase("In this app's menu, choose to open the page in your browser."),
    phrase("There, choose “Paste games”."),
  ],
  ios: [
    COPY_FIRST,
    phrase("In the browser's Share menu, choose “Add to Home Screen”."),
    phrase("Open Face Up from there, and paste your games in."),
  ],
};

/** @param {boolean | null | undefined} isPromised */
function drawAdvice(isPromised) {
  if (RISK) {
    return html`<p>${sentences(RISKS[RISK], say("To keep them:"))}</p>
      <ol>${STEPS_TO_SAFETY[RISK].map((step) => html`<li>${inWords(step)}</li>`)}</ol>`;
  }
  return html`<p>${isPromised ? say("This browser has promised to keep your games.") : say("A browser may clear its storage, so keep a backup.")}</p>`;
}

/** @returns {() => unknown} */
export function movingPanel() {
  /** @type {{part: "out" | "in", outcome: Outcome} | null} it shows under the buttons that it came from */
  let latest = null;
  const persisted = asked(isPersisted);

  /** @type {(part: "out" | "in") => (outcome: Outcome) => void} */
  const reporter = (part) => (outcome) => {
    latest = { part, outcome };
    redraw();
    document.querySelector(`.${part} .outcome`)?.scrollIntoView({ block: "nearest" });
  };
  const outcomeOf = (/** @type {string} */ part) =>
    drawOutcome(latest?.part === part ? latest.outcome : null);

  /**
   * @param {string} label
   * @param {() => Promise<Outcome>} send
   * @param {boolean} leads
   */
  const wayOut = (label, send, leads) =>
    html`<button class="pill ${leads ? "primary" : ""}" @click=${() => send().catch(refusalOf).then(reporter("out"))}>${label}</button>`;

  /** @param {Event & {target: HTMLInputElement}} event */
  async function restore({ target }) {
    const [file, report] = [target.files?.[0], reporter("in")];
    if (!file) return;
    await readBackup(file).then(
      (contents) => addIfOwn(contents, report),
      (error) => report(refusalOf(error)),
    );
    target.value = "";
  }

  return () => html`
    ${drawAdvice(persisted.value)}
    <div class="part out">
      <h3>${nameOnShow() ? say("All of {name}'s games", { name: nameOnShow() }) : say("All your games")}</h3>
      <div class="actions">
        ${wayOut(say("Copy my games"), copyGames, true)} ${wayOut(say("Save a backup"), saveGames, false)}
        ${canSend() ? wayOut(say("Send a backup…"), sendGames, false) : nothing}
      </div>
      ${outcomeOf("out")}
    </div>
    <div class="part">
      <h3>${say("The last week")}</h3>
      <div class="actions"><button class="pill" aria-haspopup="dialog" @click=${openLastWeek}>${say("Link and QR code")}</button></div>
    </div>
    <div class="part in">
      <h3>${say("Games from elsewhere")} <small>${say("Adding them erases nothing")}</small></h3>
      <div class="actions">
        <button class="pill" aria-haspopup="dialog" @click=${() => openPasteGames(reporter("in"))}>${say("Paste games")}</button>
        <label class="pill">
          ${say("Restore a backup")}
          <input class="unseen" type="file" accept=".json,.txt,application/json,text/plain" @change=${restore} />
        </label>
      </div>
      ${outcomeOf("in")}
    </div>
    ${drawWayOut()}
  `;
}

/** @returns {Screen} */
export function movingScreen() {
  const [drawPanel, title] = [movingPanel(), () => inWords(MOVING_GAMES)];
  withdraw("risk");
  return {
    title,
    draw: () =>
      page(
        title(),
        html`<section class="panel moving"><h2 class="unseen">${title()}</h2>${drawPanel()}</section>`,
      ),
  };
}
