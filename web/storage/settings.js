import { readLocal, watchLocal, writeLocal } from "../base/local.js";
import { baseGameOf, gameNamed, site } from "../engine/site.js";

const DEFAULTS = {
  theme: "system",
  fourColours: false,
  sound: false,
  vibration: true,
  shortcuts: true,
  nickname: "",
  /** Games whose guide has been finished or skipped. */
  guided: /** @type {string[]} */ ([]),
  /** The names of those that the player has set on this device, even to their usual value. */
  changed: /** @type {string[]} */ ([]),
};
/** @typedef {typeof DEFAULTS & Record<string, unknown>} Settings with each game's choices and switches */

/** @type {Settings} */
export const settings = { ...DEFAULTS };
let onChange = () => {};

/** @param {{id: string, setting?: string}} choice of a game */
export const settingFor = ({ id, setting }) => setting ?? id;

/** @param {unknown} saved this player's settings, or those in a backup */
export const nicknameIn = (saved) =>
  [...String(Object(saved).nickname ?? "").trim()].slice(0, site.longest_nickname).join("");

/** The ids of the games' switches that are on. */
export const switchesOn = () =>
  site.games.flatMap(({ switches }) => switches.map(({ id }) => id)).filter((id) => settings[id]);

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  store({ ...changes, changed: [...new Set([...settings.changed, ...Object.keys(changes)])] });
}

/** @param {Partial<Settings>} changes */
function store(changes) {
  writeLocal("settings", Object.assign(settings, changes));
  onChange();
}

/** @returns {Settings} */
function defaults() {
  const ofGames = site.games.flatMap(({ choices, switches }) => [
    ...choices.map((choice) => [settingFor(choice), choice.default]),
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
  const [usual, { guided = [], changed: _, ...offered }] = [defaults(), fitting(saved)];
  const known = Object.entries(offered).filter(([name]) => Object.hasOwn(usual, name));
  const free = known.filter(
    ([name]) => !settings.changed.includes(name) && (settings[name] ?? usual[name]) === usual[name],
  );
  const guides = site.games.map(({ id }) => id);
  store({
    ...Object.fromEntries(free),
    guided: guides.filter((id) => settings.guided.includes(id) || guided.includes(id)),
  });
  return known.every(
    ([name, value]) => value === (settings[name] ?? usual[name]) || value === usual[name],
  );
}

/** @param {() => void} listener called now, and whenever any tab changes a setting */
export function watchSettings(listener) {
  const load = () => {
    Object.assign(settings, fitting(readLocal("settings")));
    onChange();
  };
  onChange = listener;
  load();
  watchLocal("settings", load);
}

/** @param {string} game */
export const hasGuide = (game) => !settings.guided.includes(baseGameOf(gameNamed(game)).id);
