/**
 * @import { Switch } from "../engine/boundary.js"
 * @import { Screen } from "./kit/screen.js"
 */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { addressToShare } from "../base/address.js";
import { today } from "../base/clock.js";
import { HOME } from "../base/constants.js";
import { chosen, LANGUAGES } from "../base/language-choice.js";
import { site } from "../engine/site.js";
import { inWords, phrase, say, sayAs } from "../language/say.js";
import { changeSettings, settings } from "../storage/settings.js";
import { choice } from "../ui/choice.js";
import { canVibrate, cue, wakeSound } from "../ui/cues.js";
import { download } from "../ui/download.js";
import { afterAgreeing, signOf } from "../ui/help-sign.js";
import { chooseLanguage } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { drawOwnNickname, drawSwitch, nameOnShow, openNewPlayer } from "../ui/players.js";
import { reminderText } from "../ui/reminder.js";
import { page } from "./kit/page.js";
import { askToErase } from "./moving/erasing.js";
import { movingPanel } from "./moving/panel.js";
import { MOVING_GAMES } from "./moving/parts.js";

const THEMES = {
  // Translators: The three themes.
  system: phrase("System"),
  light: phrase("Light"),
  dark: phrase("Dark"),
};

/**
 * @param {Switch} offered
 * @param {() => void} [onChange]
 */
function toggle({ id, label, detail, helps }, onChange) {
  function flip() {
    changeSettings({ [id]: !settings[id] });
    onChange?.();
  }
  return html`<label class="toggle">
    <span><span data-helps=${signOf({ helps })}>${inWords(label)}</span><small>${inWords(detail)}</small></span>
    <input type="checkbox" .checked=${live(Boolean(settings[id]))} @change=${() => afterAgreeing({ helps: helps && !settings[id] }, flip)} />
  </label>`;
}

/** @param {SubmitEvent} event */
function saveReminder(event) {
  event.preventDefault();
  const time = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("time"));
  const base = addressToShare();
  const text = reminderText({ day: today(), time, made: new Date(), address: base && base + HOME });
  download("faceup-reminder.ics", text, "text/calendar");
  toast(say("If a file came, open it to add it to your calendar"));
}

const drawReminder = () => html`
  <form class="panel" @submit=${saveReminder}>
    <h2>${say("Daily reminder")}</h2>
    <p>${say("An event for your own calendar, with a link to each day's deals.")}</p>
    <div class="field">
      <input type="time" name="time" aria-label=${say("Time of the reminder")} value="09:00" required />
      <button class="pill">${say("Add to calendar")}</button>
    </div>
  </form>
`;

/** @param {Event & {target: HTMLSelectElement}} event */
const onLanguage = ({ target }) => chooseLanguage(target.value || null);

const drawLanguage = () => html`
  <section class="panel">
    <h2 id="language-title">${say("Language")}</h2>
    <div class="field">
      <select id="language" aria-labelledby="language-title" @change=${onLanguage}>
        <option value="" .selected=${live(!chosen)}>${say("Same as the browser")}</option>
        ${Object.entries(LANGUAGES).map(([tag, name]) => html`<option value=${tag} lang=${tag} translate="no" .selected=${live(tag === chosen)}>${name}</option>`)}
      </select>
    </div>
    <p class="quiet">
      ${say("Every language but English is model-translated, so some words may be wrong.")}
    </p>
  </section>
`;

function giveSample() {
  wakeSound();
  cue("pair");
}

function showGuidesAgain() {
  changeSettings({ guided: [] });
  toast(say("The guides will show in your next games"));
}

function drawPlayers() {
  const name = nameOnShow();
  return html`<section class="panel">
    <h2>${say("Players")}</h2>
    ${name ? drawOwnNickname() : html`<p>${say("Do others play on this device? Each can have their own games.")}</p>`}
    <div class="actions">
      ${drawSwitch()}
      <button class="pill" aria-haspopup="dialog" @click=${() => openNewPlayer()}>${say("Add a player")}</button>
      <button class="pill" aria-haspopup="dialog" @click=${askToErase}>${name ? say("Erase {name}", { name }) : say("Start afresh")}</button>
    </div>
  </section>`;
}

/** @returns {Screen} */
export function settingsScreen() {
  const drawMoving = movingPanel();
  const draw = () => html`
    ${drawLanguage()}
    <section class="panel">
      <h2>${say("Look and feel")}</h2>
      ${choice(say("Theme"), THEMES, settings.theme, (theme) => changeSettings({ theme }))}
      ${toggle({ id: "fourColours", label: say("Four-colour deck"), detail: say("Blue diamonds and green clubs") })}
      ${toggle({ id: "sound", label: say("Sound"), detail: say("Soft notes for moves, hands and stars") }, giveSample)}
      ${canVibrate ? toggle({ id: "vibration", label: say("Vibration"), detail: say("A light tick, on a device that can") }, giveSample) : nothing}
    </section>
    <section class="panel">
      <h2>${sayAs("heading in Settings", "Play")}</h2>
      ${site.games.flatMap((game) => game.switches).map((one) => toggle(one))}
      ${toggle({ id: "shortcuts", label: say("Single-key shortcuts"), detail: say("Press ? to list them") })}
      <div class="actions"><button class="pill" @click=${showGuidesAgain}>${say("Show the guides again")}</button></div>
    </section>
    ${drawReminder()}
    <section class="panel moving">
      <h2>${inWords(MOVING_GAMES)}</h2>
      ${drawMoving()}
    </section>
    ${drawPlayers()}
  `;
  return { title: () => say("Settings"), draw: () => page(say("Settings"), draw()) };
}
