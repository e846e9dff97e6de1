/**
 * The dialog that prints one deal or a set. Answers and hidden cards are drawn only as the browser
 * prints, and their cost is stored at that moment. So neither comes without the other.
 *
 * @import { Bill, GameRecord, GameReport, Sheet } from "../../engine/boundary.js"
 * @import { Text } from "../../language/say.js"
 */

import { html, nothing } from "lit-html";
import { build } from "../../base/build.js";
import { now } from "../../base/clock.js";
import { unreachable } from "../../base/host.js";
import { redraw } from "../../base/redraw.js";
import { call } from "../../engine/client.js";
import { inWords, phrase, say } from "../../language/say.js";
import { newId } from "../../storage/drafts.js";
import { loadCards, save } from "../../storage/records.js";
import { replayDrafts } from "../../storage/replaying.js";
import { tellThisTab } from "../../storage/tabs.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { signOf } from "../../ui/help-sign.js";
import { announce, showError } from "../../ui/notices.js";
import { loadCodes } from "../../ui/qr.js";
import { drawWayOut } from "../../ui/way-out.js";
import { setJob } from "./printer.js";
import { drawBooklet } from "./sheets.js";

export { hasJob as isPrintingOpen } from "./printer.js";

/** A browser that prints says so well within this time. */
const PATIENCE_MS = 1500;
const NOT_PRINTING = phrase(
  "The browser has not started printing, so this has cost you nothing. Here is the sheet. Answers and cards to come show only on paper.",
);

/** @param {GameRecord[]} records which leave the list, so that they are stored once */
function store(records) {
  if (records.length)
    Promise.all(records.splice(0).map((one) => save(one))).then(() => tellThisTab(null));
}

/**
 * @param {{title: Text, links: string[]}} set
 * @param {boolean} [chosen] whether to print the answers, if the player has said so already
 */
export function openPrinting({ title, links }, chosen) {
  /** @type {Sheet[]} */
  const sheets = [];
  /** @type {(GameReport | null)[]} */
  const answers = [];
  /** @type {string[]} each deal's link, as its records have it */
  const deals = [];
  /** @type {Bill | null} null until all is ready */
  let bill = null;
  let withAnswers = chosen ?? true;
  let [hasCodes, isIgnored, timer] = [true, false, 0];
  let work = new AbortController();

  /** @param {AbortSignal} signal */
  async function find(signal) {
    for (const [at, link] of links.entries()) {
      sheets[at] ??= await call("paper_sheet", { link }, { signal });
      if (withAnswers && at === answers.length)
        answers[at] = await call(
          "paper_answer",
          { link },
          { signal, dataFile: sheets[at].data_file },
        );
      redraw();
    }
    hasCodes = await loadCodes();
    await replayDrafts();
    /** @type {Record<string, GameRecord[]>} */
    const stored = {};
    for (const [at, link] of links.entries()) {
      const route = await call("route", { link }, { signal });
      deals[at] = route.deal;
      stored[route.deal] = (await loadCards(route)).records;
    }
    const answered = deals.filter((_, at) => withAnswers && answers[at]);
    return call("paper_bill", { stored, answered, new_id: newId(), now: now() }, { signal });
  }

  /**
   * The bill is made afresh for each print, since another tab may have played meanwhile.
   *
   * @param {(bill: Bill) => unknown} [mayPrint]
   */
  async function prepare(mayPrint) {
    work.abort();
    work = new AbortController();
    const { signal } = work;
    clearTimeout(timer);
    try {
      bill = await find(signal);
    } catch (error) {
      if (signal.aborted) return;
      closeDialog();
      return showError(error);
    }
    redraw();
    if (!mayPrint?.(bill)) return;
    timer = setTimeout(showInstead, PATIENCE_MS);
    print();
  }

  function showInstead() {
    isIgnored = true;
    store(bill?.if_shown ?? []);
    announce(NOT_PRINTING);
    redraw();
  }

  function drawPrint() {
    if (!bill) return null;
    clearTimeout(timer);
    isIgnored = false;
    bill.notices = [];
    store(bill.if_printed);
    return drawBooklet(title, sheets, withAnswers ? answers : []);
  }

  /** @param {Bill} bill */
  function drawOnScreen({ veiled }) {
    const shown = sheets.map(({ board, paper, ...rest }, at) => {
      const isVeiled = veiled.includes(deals[at]);
      return {
        ...rest,
        // With no cards beside it, it is the board that would give them away.
        board: isVeiled && !paper.cards.length ? null : board,
        paper: isVeiled ? { ...paper, cards: [] } : paper,
        isOnScreen: true,
      };
    });
    return html`<p>${inWords(NOT_PRINTING)}</p>
      ${drawWayOut()}
      <div class="paper">${drawBooklet(title, shown, [])}</div>`;
  }

  function flip() {
    [withAnswers, bill, isIgnored] = [!withAnswers, null, false];
    redraw();
    prepare();
  }

  function drawProgress() {
    const [done, total] = [(withAnswers ? answers : sheets).length, links.length];
    const said = say("Preparing: {number} of {total}", {
      number: Math.min(done + 1, total),
      total,
    });
    return html`<label class="preparing">${said}<progress max=${total} .value=${done}></progress></label>`;
  }

  // The controls come last, so that on a phone they keep still as the words above them change.
  const draw = () =>
    html`${bill ? bill.notices.map((text) => html`<p>${inWords(text)}</p>`) : drawProgress()}
      ${hasCodes ? nothing : html`<p>${inWords(unreachable(build.qr))}</p>`}
      <label class="toggle">
        <span data-helps=${signOf({ helps: true })}>${say("With answers")}</span>
        <input type="checkbox" .checked=${withAnswers} @change=${flip} />
      </label>
      <button class="pill primary wide" ?disabled=${!bill} @click=${() => prepare(() => true)}>${say("Print")}</button>
      ${bill && isIgnored ? drawOnScreen(bill) : nothing}`;

  const life = openDialog(phrase("Print"), draw);
  life.addEventListener("abort", () => {
    work.abort();
    clearTimeout(timer);
  });
  setJob(drawPrint, life);
  // The button that chose had the sign of help. Practice needs a notice of its own.
  prepare(({ is_practice }) => chosen !== undefined && !is_practice);
}
