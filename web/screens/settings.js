/**
 * @import { Outcome } from "../storage/backup.js"
 * @import { Switch } from "../engine/boundary.js"
 * @import { Screen } from "../types.js"
 */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { HOME } from "../engine/constants.js";
import { addressToShare } from "../shell/address.js";
import { today } from "../shell/clock.js";
import { canVibrate, cue, wakeSound } from "../shell/cues.js";
import { download } from "../shell/download.js";
import { isFramed } from "../shell/frame.js";
import { afterAgreeing, signOf } from "../shell/help-sign.js";
import { showError, toast } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { reminderText } from "../shell/reminder.js";
import { changeSettings, settings } from "../shell/settings.js";
import { drawWayOut } from "../shell/way-out.js";
import { site } from "../site.js";
import { downloadBackup, restoreBackup } from "../storage/backup.js";
import { isPersisted } from "../storage/persist.js";
import { asked, choice, page } from "./page.js";

const THEMES = { system: "System", light: "Light", dark: "Dark" };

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
    <span><span data-helps=${signOf({ helps })}>${label}</span><small>${detail}</small></span>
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
      ? "If no file came, open Face Up in its own tab"
      : "Open the file to add it to your calendar",
  );
}

const drawReminder = () => html`
  <form class="panel" @submit=${saveReminder}>
    <h2>Daily reminder</h2>
    <p>An event for your own calendar, with a link to each day's deals.</p>
    <div class="field">
      <input type="time" name="time" aria-label="Time of the reminder" value="09:00" required />
      <button class="pill">Add to calendar</button>
    </div>
  </form>
`;

function giveSample() {
  wakeSound();
  cue("pair");
}

function showGuidesAgain() {
  changeSettings({ guided: [] });
  toast("The guides will show in your next games");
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
    report({ text: `Checking the games: ${Math.round(100 * done)}%`, urgent: false });

  /** @param {Event & {target: HTMLInputElement}} event */
  async function restore({ target }) {
    const file = target.files?.[0];
    if (!file) return;
    await restoreBackup(file, reportProgress).then(report, showError);
    target.value = "";
  }

  const draw = () => html`
    <section class="panel">
      <h2>Look and feel</h2>
      ${choice("Theme", THEMES, settings.theme, (theme) => changeSettings({ theme }))}
      ${toggle({ id: "fourColours", label: "Four-colour deck", detail: "Blue diamonds and green clubs" })}
      ${toggle({ id: "sound", label: "Sound", detail: "Soft notes for moves, hands and stars" }, giveSample)}
      ${canVibrate ? toggle({ id: "vibration", label: "Vibration", detail: "A light tick, on a device that can" }, giveSample) : nothing}
    </section>
    <section class="panel">
      <h2>Play</h2>
      ${site.games.flatMap((game) => game.switches).map((one) => toggle(one))}
      ${toggle({ id: "shortcuts", label: "Single-key shortcuts", detail: "Press ? to list them" })}
      <div class="actions"><button class="pill" @click=${showGuidesAgain}>Show the guides again</button></div>
    </section>
    ${drawReminder()}
    <section class="panel">
      <h2>Backup</h2>
      <p>
        ${persisted.value ? "This browser has promised to keep your games." : "A browser may clear its storage, so keep a backup."}
        Restoring one adds its games and never erases any.
      </p>
      <div class="actions">
        <button class="pill primary" @click=${() => downloadBackup().then(report, showError)}>Save a backup</button>
        <label class="pill">
          Restore a backup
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
  return { title: () => "Settings", draw: () => page("Settings", draw()) };
}
