/**
 * @import { Choice, Chosen } from "../engine/boundary.js"
 * @import { Game } from "../site.js"
 */
import { html, nothing } from "lit-html";
import { call, Refusal } from "../engine/client.js";
import { today } from "../shell/clock.js";
import { openDialog } from "../shell/dialog.js";
import { choicesFor, chosenFor, dealLink } from "../shell/games.js";
import { notify, tell } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { go } from "../shell/router.js";
import { changeSettings } from "../shell/settings.js";
import { site } from "../site.js";
import { glimpse } from "../sketch/link.js";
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
  let latest = new AbortController();

  /** @param {(options: {signal: AbortSignal}) => Promise<Chosen>} choose */
  async function deal(choose) {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    [dealing, refusal] = [true, ""];
    redraw();
    try {
      openChosen(await choose({ signal }));
    } catch (error) {
      if (error instanceof Refusal) refusal = error.message;
      else tell(error);
    }
    if (signal.aborted) return;
    dealing = false;
    redraw();
  }
  const wanted = () => ({ game: game.id, choices: choicesFor(game) });
  const dealNew = () =>
    deal((options) => call("new_deal", { ...wanted(), chance: Math.random() }, options));

  /** @param {SubmitEvent} event */
  function dealNamed(event) {
    event.preventDefault();
    const text = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("deal"));
    const plain = glimpse(dealLink(game, text.trim()), site);
    // A plain number or date need not wait for the engine.
    if (plain && /^[\d-]+$/.test(text.trim())) return go(plain.address);
    deal((options) => call("named_deal", { ...wanted(), text, today: today() }, options));
  }

  const closing = openDialog(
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
  closing.addEventListener("abort", () => latest.abort());
}
