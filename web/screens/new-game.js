/**
 * @import { Choice, Chosen } from "../engine/boundary.js"
 * @import { Game } from "../site.js"
 */
import { html, nothing } from "lit-html";
import { call, Refusal } from "../engine/client.js";
import { today } from "../shell/clock.js";
import { dialogIsOpen, openDialog } from "../shell/dialog.js";
import { choicesFor, chosenFor } from "../shell/games.js";
import { notify, tell } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { go } from "../shell/router.js";
import { changeSettings } from "../shell/settings.js";
import { choice } from "./page.js";
import { drawProgress } from "./waiting.js";

/** @param {Chosen} chosen */
export function openChosen({ link, problem }) {
  go(link);
  if (problem) notify("link", { text: problem, urgent: true });
}

/** @param {Choice} offered */
export const drawChoice = (offered) =>
  choice(offered.legend, offered.labels, chosenFor(offered), (value) =>
    changeSettings({ [offered.id]: value }),
  );

/** @param {Game} game */
export function openNewGame(game) {
  let refusal = "";
  let dealing = false;

  /** @param {Promise<Chosen>} choosing */
  async function deal(choosing) {
    [dealing, refusal] = [true, ""];
    redraw();
    try {
      const chosen = await choosing;
      if (dialogIsOpen()) openChosen(chosen);
    } catch (error) {
      if (error instanceof Refusal) refusal = error.message;
      else tell(error);
    }
    dealing = false;
    redraw();
  }
  const wanted = () => ({ game: game.id, choices: choicesFor(game) });
  const dealNew = () => deal(call("new_deal", { ...wanted(), chance: Math.random() }));

  /** @param {SubmitEvent} event */
  function dealNamed(event) {
    event.preventDefault();
    const text = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("deal");
    deal(call("named_deal", { ...wanted(), text: String(text), today: today() }));
  }

  openDialog(
    game.title,
    () => html`
      ${game.choices.map(drawChoice)}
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
      <a class="pill wide" href="#/enter/${game.id}">Enter a deal from real cards</a>
    `,
  );
}
