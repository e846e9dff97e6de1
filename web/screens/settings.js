/**
 * @import { Switch } from "../engine/boundary.js"
 * @import { Outcome } from "./backup.js"
 * @import { Screen } from "./kit/screen.js"
 */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { addressToShare } from "../base/address.js";
import { today } from "../base/clock.js";
import { HOME } from "../base/constants.js";
import { isFramed } from "../base/frame.js";
import { chosen, LANGUAGES } from "../base/language-choice.js";
import { redraw } from "../base/redraw.js";
import { site } from "../engine/site.js";
import { inWords, phrase, say, sayAs, sentences } from "../language/say.js";
import { isPersisted } from "../storage/persist.js";
import { changeSettings, settings } from "../storage/settings.js";
import { choice } from "../ui/choice.js";
import { canVibrate, cue, wakeSound } from "../ui/cues.js";
import { download } from "../ui/download.js";
import { afterAgreeing, signOf } from "../ui/help-sign.js";
import { chooseLanguage } from "../ui/language.js";
import { showError, toast } from "../ui/notices.js";
import { reminderText } from "../ui/reminder.js";
import { drawWayOut } from "../ui/way-out.js";
import { downloadBackup, restoreBackup } from "./backup.js";
import { asked, page } from "./kit/page.js";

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
  toast(
    isFramed
      ? say("If no file came, open Face Up in its own tab")
      : say("Open the file to add it to your calendar"),
  );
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
      ${say("Every language but English is model-translated. To correct one, edit its file in the “locales” folder of Face Up's source.")}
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

/** @returns {Screen} */
export function settingsScreen() {
  /** @type {Outcome | null} */
  let outcome = null;
  const persisted = asked(isPersisted);

  /** @param {Outcome} latest */
  function report(latest) {
    outcome = latest;
    redraw();
    document.querySelector(".outcome")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} done */
  const reportProgress = (done) =>
    report({
      text: say("Checking the games: {percent}%", { percent: Math.round(100 * done) }),
      urgent: false,
    });

  /** @param {Event & {target: HTMLInputElement}} event */
  async function restore({ target }) {
    const file = target.files?.[0];
    if (!file) return;
    await restoreBackup(file, reportProgress).then(report, showError);
    target.value = "";
  }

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
    <section class="panel">
      <h2>${say("Backup")}</h2>
      <p>
        ${sentences(persisted.value ? say("This browser has promised to keep your games.") : say("A browser may clear its storage, so keep a backup."), say("Restoring a backup adds its games and never erases any."))}
      </p>
      <div class="actions">
        <button class="pill primary" @click=${() => downloadBackup().then(report, showError)}>${say("Save a backup")}</button>
        <label class="pill">
          ${say("Restore a backup")}
          <input class="unseen" type="file" accept=".json,application/json" @change=${restore} />
        </label>
      </div>
      <div class="outcome">
        <p role="status">${outcome?.urgent ? nothing : outcome?.text}</p>
        ${outcome?.urgent ? html`<p class="mistake" role="alert">${outcome.text}</p>` : nothing}
      </div>
      ${drawWayOut()}
    </section>
  `;
  return { title: () => say("Settings"), draw: () => page(say("Settings"), draw()) };
}
