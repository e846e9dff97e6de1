import { readLocal, watchLocal, writeLocal } from "../storage/local.js";
import { redraw } from "./redraw.js";

const DEFAULTS = {
  theme: "system",
  fourColours: false,
  warn: false,
  shortcuts: true,
  level: "winnable",
  table: "american",
  /** Games whose guide has been finished or skipped. */
  guided: /** @type {string[]} */ ([]),
};
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export const settings = { ...DEFAULTS };

/** @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  writeLocal("settings", Object.assign(settings, changes));
  apply();
}

export function loadSettings() {
  const load = () => {
    Object.assign(settings, readLocal("settings"));
    apply();
  };
  load();
  watchLocal("settings", load);
  systemIsDark.addEventListener("change", apply);
}

function apply() {
  const root = document.documentElement;
  const dark = settings.theme === "system" ? systemIsDark.matches : settings.theme === "dark";
  root.dataset.theme = dark ? "dark" : "light";
  root.toggleAttribute("data-four-colours", settings.fourColours);
  const table = getComputedStyle(root).getPropertyValue("--table");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", table);
  redraw();
}
