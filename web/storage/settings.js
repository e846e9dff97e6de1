import { readLocal, watchLocal, writeLocal } from "../base/local.js";
import { redraw } from "../base/redraw.js";
import { site } from "../engine/site.js";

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

/** @returns {Settings} */
function defaults() {
  const ofGames = site.games.flatMap(({ choices, switches }) => [
    ...choices.map((choice) => [choice.id, choice.default]),
    ...switches.map(({ id }) => [id, false]),
  ]);
  return { ...DEFAULTS, ...Object.fromEntries(ofGames) };
}

/**
 * @param {unknown} saved
 * @returns {Partial<Settings>} those of the right type, and any that a later release has added
 */
function fitting(saved) {
  const usual = defaults();
  const fits = (/** @type {[string, unknown]} */ [name, value]) =>
    !(name in usual) || value?.constructor === usual[name]?.constructor;
  return Object.fromEntries(Object.entries(Object(saved)).filter(fits));
}

/**
 * Take another device's settings, where the player has not made a choice on this one.
 *
 * @param {unknown} saved
 * @returns {boolean} whether all were taken
 */
export function adoptSettings(saved) {
  const [usual, { guided = [], ...offered }] = [defaults(), fitting(saved)];
  const known = Object.entries(offered).filter(([name]) => Object.hasOwn(usual, name));
  const free = known.filter(([name]) => (settings[name] ?? usual[name]) === usual[name]);
  const guides = site.games.map(({ id }) => id);
  changeSettings({
    ...Object.fromEntries(free),
    guided: guides.filter((id) => settings.guided.includes(id) || guided.includes(id)),
  });
  return known.every(([name, value]) => value === settings[name] || value === usual[name]);
}

export function loadSettings() {
  const load = () => {
    Object.assign(settings, fitting(readLocal("settings")));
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
