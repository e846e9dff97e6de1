/** @import { Game } from "../types.js" */
import { html, nothing } from "lit-html";
import { call, Refusal } from "../engine/client.js";
import { today } from "../shell/clock.js";
import { dialogIsOpen, openDialog } from "../shell/dialog.js";
import { notify, tell } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { go } from "../shell/router.js";
import { changeSettings, settings } from "../shell/settings.js";
import { choice, GAMES } from "./page.js";
import { drawProgress } from "./waiting.js";

const LEVELS = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  winnable: "Any winnable",
  any: "Any deal",
};

/** @param {{link: string, problem?: string | null}} chosen */
export function openChosen({ link, problem }) {
  go(link);
  if (problem) notify("link", { text: problem, urgent: true });
}

/** @param {Game} game */
export function drawOptions(game) {
  if (game === "classic") {
    const tables = { american: "American", english: "English" };
    return choice("Scoring table", tables, settings.table, (table) => changeSettings({ table }));
  }
  if (game === "puzzle") return nothing;
  return choice("Level", LEVELS, settings.level, (level) => changeSettings({ level }));
}

/** @param {Game} game */
export function openNewGame(game) {
  let refusal = "";
  let dealing = false;

  /**
   * @param {string} name
   * @param {object} args
   */
  async function deal(name, args) {
    [dealing, refusal] = [true, ""];
    redraw();
    try {
      const chosen = await call(name, { game, table: settings.table, ...args });
      if (dialogIsOpen()) openChosen(chosen);
    } catch (error) {
      if (error instanceof Refusal) refusal = error.message;
      else tell(error);
    }
    dealing = false;
    redraw();
  }
  const dealNew = () => deal("new_deal", { level: settings.level, chance: Math.random() });

  /** @param {SubmitEvent} event */
  function dealNamed(event) {
    event.preventDefault();
    const text = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("deal");
    deal("named_deal", { text, today: today() });
  }

  openDialog(
    GAMES[game],
    () => html`
      ${drawOptions(game)}
      <button class="pill primary wide" @click=${dealNew}>${dealing ? "Dealing…" : "Deal a new game"}</button>
      ${dealing ? drawProgress() : nothing}
      <form @submit=${dealNamed}>
        <label for="deal">Or a deal number, date or link</label>
        <div class="field">
          <input id="deal" name="deal" placeholder="1344 or ${today()}" autocomplete="off" required />
          <button class="pill">Open</button>
        </div>
        ${refusal ? html`<p class="mistake" role="alert">${refusal}</p>` : nothing}
      </form>
      <a class="pill wide" href="#/enter/${game}">Enter a deal from real cards</a>
    `,
  );
}
