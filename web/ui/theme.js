/** Keeps the page's colours as the settings and the system have them. */

import { redraw } from "../base/redraw.js";
import { settings, watchSettings } from "../storage/settings.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const root = document.documentElement;
  const dark = settings.theme === "system" ? systemIsDark.matches : settings.theme === "dark";
  root.dataset.theme = dark ? "dark" : "light";
  root.toggleAttribute("data-four-colours", settings.fourColours);
  const table = getComputedStyle(root).getPropertyValue("--table");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", table);
  redraw();
}

export function followSettings() {
  watchSettings(applyTheme);
  systemIsDark.addEventListener("change", applyTheme);
}
