/**
 * Making a set: a title, and deals that are picked or named.
 *
 * @import { Picked } from "../../engine/boundary.js"
 * @import { Game } from "../../engine/site.js"
 * @import { Screen } from "../kit/screen.js"
 * @typedef {{title: string, deals: Picked[]}} Unmade
 */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { today } from "../../base/clock.js";
import { gameIn } from "../../base/links.js";
import { readLocal, writeLocal } from "../../base/local.js";
import { redraw } from "../../base/redraw.js";
import { goInstead } from "../../base/router.js";
import { icon } from "../../boards/kit/icons.js";
import { call, Refusal } from "../../engine/client.js";
import { gameNamed, site } from "../../engine/site.js";
import { commas, inWords, say } from "../../language/say.js";
import { choicesFor } from "../../storage/choices.js";
import { keepSet } from "../../storage/group.js";
import { choice } from "../../ui/choice.js";
import { showError } from "../../ui/notices.js";
import { page } from "../kit/page.js";
import { dealWritten } from "../kit/written.js";

const KEY = "new-set";
const USUAL_COUNT = 5;

/** @type {(one: Picked, other: Picked) => number} */
const byHardness = (one, other) =>
  one.rank.map((figure, at) => figure - other.rank[at]).find(Boolean) ?? 0;

/**
 * @param {Picked[]} deals
 * @param {Picked} picked it goes before the first of its game that is harder
 */
function withDeal(deals, picked) {
  const isHarder = (/** @type {Picked} */ one) =>
    gameIn(one.link) === gameIn(picked.link) && byHardness(one, picked) > 0;
  if (deals.some(({ link }) => link === picked.link)) return deals;
  return deals.toSpliced([...deals.map(isHarder), true].indexOf(true), 0, picked);
}

/**
 * @param {Game} game
 * @param {Record<string, string>} chosen
 * @param {number} along how far through the deals, from 0 to 1
 */
const risen = ({ choices }, chosen, along) =>
  Object.fromEntries(
    choices.map(({ id, rising, default: usual }) => [
      id,
      rising && chosen[id] === usual ? rising[Math.floor(along * rising.length)] : chosen[id],
    ]),
  );

/** @param {number} count */
function checkRoom(count) {
  if (count <= site.most_deals) return;
  throw new Refusal(say("A set can hold {most} deals at most.", { most: site.most_deals }));
}

/**
 * @param {Game} game the one that is chosen at first
 * @returns {Screen}
 */
export function makingScreen(game) {
  /** @type {Unmade} */
  const set = { title: "", deals: [], ...readLocal(KEY) };
  const leaving = new AbortController();
  const options = { signal: leaving.signal };
  let choices = choicesFor(game);
  let count = String(USUAL_COUNT);
  let named = "";
  let progress = /** @type {number | null} */ (null);
  let refusal = "";

  /** @param {Partial<Unmade>} changes */
  function change(changes) {
    writeLocal(KEY, Object.assign(set, changes));
    refusal = "";
    redraw();
  }

  /** @param {() => Promise<unknown>} work */
  async function run(work) {
    if (progress !== null) return;
    [progress, refusal] = [0, ""];
    redraw();
    await work().catch((error) => {
      if (error instanceof Refusal) refusal = error.message;
      else showError(error);
    });
    progress = null;
    redraw();
  }

  async function pick() {
    const [wanted, kind, chosen] = [Number(count), game, choices];
    if (!Number.isInteger(wanted) || wanted < 1)
      throw new Refusal(say("Say how many deals to add."));
    checkRoom(set.deals.length + wanted);
    for (let done = 1; done <= wanted; done++) {
      const wish = { game: kind.id, choices: risen(kind, chosen, (done - 0.5) / wanted) };
      const picked = await call("pick_deal", { ...wish, chance: Math.random() }, options);
      progress = done / wanted;
      change({ deals: withDeal(set.deals, picked) });
    }
  }

  async function addNamed() {
    const wish = { text: dealWritten(named) ?? named, game: game.id, choices, today: today() };
    const deals = (await call("deals_named", wish, options)).reduce(withDeal, set.deals);
    checkRoom(deals.length);
    named = "";
    change({ deals });
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    run(addNamed);
  }

  /** What is typed or chosen counts, even if the player has not pressed Add. */
  async function make() {
    if (named.trim()) await addNamed();
    if (!set.deals.length) await pick();
    const links = set.deals.map(({ link }) => link);
    const made = await call("new_set", { title: set.title, links }, options);
    keepSet(made, true);
    writeLocal(KEY, null);
    goInstead(made.link);
  }

  /** @param {string} id */
  function chooseGame(id) {
    game = gameNamed(id);
    choices = choicesFor(game);
    redraw();
  }

  /** @param {Picked} deal */
  const dealRow = (deal) =>
    html`<div class="going">
      <span><span><b>${inWords(deal.title)}</b> ${inWords(deal.name)}</span></span>
      <button class="round" aria-label=${say("Remove {deal}", { deal: commas(deal.title, deal.name) })} @click=${() => change({ deals: set.deals.filter((one) => one !== deal) })}>${icon("close")}</button>
    </div>`;

  /** @param {Event} event */
  const typedIn = (event) => String(Object(event.target).value);

  const draw = () => html`<div class="group">
    <div>
      <label for="title">${say("Title")}</label>
      <div class="field">
        <input id="title" maxlength=${site.longest_title} autocomplete="off" .value=${set.title} @input=${(/** @type {Event} */ event) => change({ title: typedIn(event) })} />
      </div>
    </div>
    <section class="panel">
      ${choice(say("Game"), Object.fromEntries(site.games.map(({ id, title }) => [id, title])), game.id, chooseGame)}
      ${game.choices.map(({ id, legend, labels }) =>
        choice(legend, labels, choices[id], (value) => {
          choices = { ...choices, [id]: value };
          redraw();
        }),
      )}
      <div>
        <label for="count">${say("How many")}</label>
        <div class="field">
          <input id="count" type="number" min="1" max=${site.most_deals} value=${USUAL_COUNT} @input=${(/** @type {Event} */ event) => (count = typedIn(event))} />
          <button class="pill" @click=${() => run(pick)}>${say("Add deals")}</button>
        </div>
      </div>
      <form @submit=${submit}>
        <label for="named">${say("Or a deal number, date or link")}</label>
        <div class="field">
          <input id="named" autocomplete="off" required .value=${live(named)} @input=${(/** @type {Event} */ event) => (named = typedIn(event))} />
          <button class="pill">${/* Translators: A button that adds a deal to a set. */ say("Add")}</button>
        </div>
      </form>
      ${refusal ? html`<p class="mistake" role="alert">${refusal}</p>` : nothing}
    </section>
    ${set.deals.length ? html`<div class="menu">${set.deals.map(dealRow)}</div>` : nothing}
    ${progress === null ? nothing : html`<progress aria-label=${say("Dealing…")} .value=${progress}></progress>`}
    <button class="pill primary wide" ?disabled=${progress !== null} @click=${() => run(make)}>${say("Make the set")}</button>
  </div>`;

  return {
    title: () => say("Make a set"),
    draw: () => page(say("Make a set"), draw()),
    leave: () => leaving.abort(),
  };
}
