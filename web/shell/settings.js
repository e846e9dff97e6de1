import { site } from "../site.js";
import { readLocal, watchLocal, writeLocal } from "../storage/local.js";
import { redraw } from "./redraw.js";

const DEFAULTS = {
  theme: "system",
  fourColours: false,
  sound: false,
  vibration: true,
  shortcuts: true,
  nickname: "",
  /** Games whose guide has been finished or skipped. */
  guided: /** @type {string[]} */ ([]),
};
/** @typedef {typeof DEFAULTS & Record<string, unknown>} Settings with each game's choices and switches */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {Settings} */
export const settings = { ...DEFAULTS };

/** The ids of the games' switches that are on. */
export const switchesOn = () =>
  site.games.flatMap(({ switches }) => switches.map(({ id }) => id)).filter((id) => settings[id]);

/** @param {Partial<Settings>} changes */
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
