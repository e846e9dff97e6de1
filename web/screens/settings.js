/** @import { Screen } from "../types.js" */
import { html, nothing } from "lit-html";
import { Refusal } from "../engine/client.js";
import { tell, toast } from "../shell/notices.js";
import { redraw } from "../shell/redraw.js";
import { changeSettings, settings } from "../shell/settings.js";
import { downloadBackup, restoreBackup } from "../storage/backup.js";
import { asked, choice, page } from "./page.js";

const THEMES = { system: "System", light: "Light", dark: "Dark" };

/**
 * @param {"fourColours" | "warn" | "shortcuts"} name
 * @param {string} label
 * @param {string} detail
 */
const toggle = (name, label, detail) =>
  html`<label class="toggle">
    <span>${label}<small>${detail}</small></span>
    <input type="checkbox" .checked=${settings[name]} @change=${() => changeSettings({ [name]: !settings[name] })} />
  </label>`;

function showGuidesAgain() {
  changeSettings({ guided: [] });
  toast("The guides will show in your next games");
}

/** @returns {Screen} */
export function settingsScreen() {
  /** @type {{text: string, refused: boolean} | null} */
  let outcome = null;
  const persisted = asked(async () => navigator.storage?.persisted?.());

  /** @param {Event & {target: HTMLInputElement}} event */
  async function restore({ target }) {
    const file = target.files?.[0];
    if (!file) return;
    try {
      outcome = { text: await restoreBackup(file), refused: false };
    } catch (error) {
      if (error instanceof Refusal) outcome = { text: error.message, refused: true };
      else tell(error);
    }
    target.value = "";
    redraw();
  }

  const draw = () => html`
    <section class="panel">
      <h2>Look</h2>
      ${choice("Theme", THEMES, settings.theme, (theme) => changeSettings({ theme }))}
      ${toggle("fourColours", "Four-colour deck", "Blue diamonds and green clubs")}
    </section>
    <section class="panel">
      <h2>Play</h2>
      ${toggle("warn", "Warn when a move loses", "In Fourteen Out. A warning counts as help")}
      ${toggle("shortcuts", "Single-key shortcuts", "Press ? to list them")}
      <div class="actions"><button class="pill" @click=${showGuidesAgain}>Show the guides again</button></div>
    </section>
    <section class="panel">
      <h2>Backup</h2>
      <p>
        ${persisted.value ? "This browser has promised to keep your games." : "A browser may clear its storage, so keep a backup."}
        Restoring one adds its games and never erases any.
      </p>
      <div class="actions">
        <button class="pill primary" @click=${downloadBackup}>Save a backup</button>
        <label class="pill">
          Restore a backup
          <input class="unseen" type="file" accept=".json,application/json" @change=${restore} />
        </label>
      </div>
      <p role="status">${outcome?.refused ? nothing : outcome?.text}</p>
      ${outcome?.refused ? html`<p class="mistake" role="alert">${outcome.text}</p>` : nothing}
    </section>
  `;
  return { title: () => "Settings", draw: () => page("Settings", draw()) };
}
