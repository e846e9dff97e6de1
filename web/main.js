/** @import { Screen } from "./types.js" */
import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { holdFocus, markTabStop } from "./boards/kit/focus.js";
import { holdCards } from "./boards/kit/motion.js";
import { startEngine } from "./engine/life.js";
import { foreseeDailies } from "./play/dailies.js";
import { watchLeftBoards } from "./play/left-boards.js";
import { openKeys } from "./screens/help.js";
import { screenAt } from "./screens/routes.js";
import { drawEngineTrouble } from "./screens/waiting.js";
import { watchClock } from "./shell/clock.js";
import { wakeSound } from "./shell/cues.js";
import { closeDialog, dialogIsOpen, drawDialog } from "./shell/dialog.js";
import { guardDoubleTaps } from "./shell/double-tap.js";
import { isLeftFromAnotherDay, noteDaySeen, offerToday } from "./shell/new-day.js";
import { drawNotices, tell, withdraw } from "./shell/notices.js";
import { keepOffline } from "./shell/offline.js";
import { drawWith, redraw } from "./shell/redraw.js";
import { noteCover, startRouter } from "./shell/router.js";
import { loadSettings, settings } from "./shell/settings.js";
import { aroundTranslation } from "./shell/translation.js";
import { saveLeftovers, upgrade } from "./storage/records.js";
import { onSavedElsewhere } from "./storage/tabs.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {Screen | undefined} */
let screen;

const untranslated = aroundTranslation(app);
const coverToClose = () => (dialogIsOpen() ? closeDialog : screen?.cover?.());

function uncover() {
  const close = coverToClose();
  close?.();
  return Boolean(close);
}

function drawPage() {
  if (!screen) return;
  const [restoreFocus, glideCards] = [holdFocus(), holdCards()];
  const content = keyed(screen, screen.draw());
  const page = html`${drawEngineTrouble()}${drawNotices()}${content}${drawDialog()}`;
  untranslated(() => render(page, app));
  if (coverToClose()) noteCover();
  document.title = [screen.title(), "Face Up"].filter(Boolean).join(" · ");
  restoreFocus();
  glideCards();
}

function arrive() {
  const isFirst = !screen;
  // A control that the next screen has too, such as a tab, keeps the focus.
  const stays = document.activeElement?.getAttribute("data-stays");
  screen?.leave?.();
  screen = undefined;
  closeDialog();
  for (const topic of ["link", "error", "persist", "day"]) withdraw(topic);
  screen = screenAt(location.hash);
  if (isFirst && screen.isGame && isLeftFromAnotherDay()) offerToday();
  noteDaySeen();
  foreseeDailies();
  redraw();
  scrollTo(0, 0);
  /** @type {HTMLElement | null} */
  const heir = app.querySelector(`[data-stays="${stays}"]`) ?? app.querySelector("h1");
  if (!isFirst) heir?.focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const typing =
    event.target instanceof Element && event.target.matches("textarea, input:not([type=range])");
  if (typing || dialogIsOpen()) return;
  if (event.key === "?" && settings.shortcuts) openKeys();
  else if (screen?.onKey?.(event)) event.preventDefault();
}

function onNewDay() {
  foreseeDailies();
  screen?.refresh?.();
  if (screen?.isGame) offerToday();
  noteDaySeen();
}

startEngine();
loadSettings();
app.replaceChildren();
drawWith(drawPage);
watchLeftBoards();
startRouter(arrive, uncover);
saveLeftovers().then(upgrade).catch(tell);
// Without a service worker, as in some private windows, the game still plays online.
keepOffline().catch(() => {});
watchClock({ onMinute: redraw, onDay: onNewDay });
onSavedElsewhere((cards) => (screen?.follow ? screen.follow(cards) : screen?.refresh?.()));
// A tab that was frozen in the background has heard nothing.
document.addEventListener("visibilitychange", () => document.hidden || screen?.follow?.(null));
document.addEventListener("visibilitychange", noteDaySeen);
guardDoubleTaps();
addEventListener("keydown", onKey);
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wakeSound);
addEventListener("focusin", markTabStop);
