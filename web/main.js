/** @import { Screen } from "./screens/kit/screen.js" */
import "./screens/paper/plain-templates.js";
import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { noteFolder } from "./base/address.js";
import { watchClock } from "./base/clock.js";
import { drawWith, redraw } from "./base/redraw.js";
import { amendVisit, noteCovers, startRouter } from "./base/router.js";
import { holdFocus, markTabStop } from "./boards/kit/focus.js";
import { holdCards } from "./boards/kit/motion.js";
import { engine, engineEvents, startEngine } from "./engine/lifecycle.js";
import { precomputeDailies } from "./play/dailies.js";
import { openKeys } from "./screens/help.js";
import { drawEngineTrouble } from "./screens/kit/waiting.js";
import { drawPaper, watchPrinter } from "./screens/paper/printer.js";
import { dailyAt, resumeLastBoard, screenAt } from "./screens/routes.js";
import { upgradeHeldMove } from "./storage/drafts.js";
import { mendOnce } from "./storage/mending.js";
import { watchPlayers } from "./storage/players.js";
import { saveLeftovers, upgrade } from "./storage/records.js";
import { replayDrafts } from "./storage/replaying.js";
import { settings } from "./storage/settings.js";
import { onSavedElsewhere } from "./storage/tabs.js";
import { wakeSound } from "./ui/cues.js";
import { closeDialog, dialogIsOpen, drawDialog } from "./ui/dialog.js";
import { guardDoubleTaps } from "./ui/double-tap.js";
import { followLanguage } from "./ui/language.js";
import { isLeftFromAnotherDay, noteDaySeen, offerToday } from "./ui/new-day.js";
import { drawNotices, showError, showErrorUnlessLost, withdraw } from "./ui/notices.js";
import { keepOffline } from "./ui/offline.js";
import { showStorageNotices } from "./ui/storage-notices.js";
import { followSettings } from "./ui/theme.js";
import { aroundTranslation } from "./ui/translation.js";
import { keepScreenOn, watchWakefulness } from "./ui/wake-lock.js";
import { carryGamesOut } from "./ui/way-out.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {Screen | undefined} */
let screen;

const untranslated = aroundTranslation(app);
const countCovers = () => Number(dialogIsOpen()) + (screen?.covers?.() ?? 0);
const keepsStreak = () => Boolean(screen?.keepsStreak?.());

/** @param {number} kept */
function uncover(kept) {
  const extra = countCovers() - kept;
  for (let closed = 0; closed < extra; closed++) {
    if (dialogIsOpen()) closeDialog();
    else screen?.uncover?.();
  }
  return extra > 0;
}

function drawPage() {
  if (!screen) return;
  const [restoreFocus, glideCards] = [holdFocus(), holdCards()];
  const content = keyed(screen, screen.draw());
  const page = html`${drawEngineTrouble()}${drawNotices()}${content}${drawDialog()}${drawPaper()}`;
  untranslated(() => render(page, app));
  noteCovers(countCovers());
  document.title = [screen.title(), "Face Up"].filter(Boolean).join(" · ");
  restoreFocus();
  glideCards();
  keepScreenOn();
}

function arrive() {
  const isFirst = !screen;
  // A control that the next screen has too, such as a tab, keeps the focus.
  const stays = document.activeElement?.getAttribute("data-stays");
  screen?.leave?.();
  screen = undefined;
  closeDialog();
  for (const topic of ["link", "error", "persist", "day"]) withdraw(topic);
  const daily = dailyAt(location.hash);
  if (daily) amendVisit({}, daily);
  screen = screenAt(location.hash);
  if (isFirst && screen.isGame && isLeftFromAnotherDay()) offerToday(keepsStreak);
  noteDaySeen();
  precomputeDailies();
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
  precomputeDailies();
  screen?.refresh?.();
  if (screen?.isGame) offerToday(keepsStreak);
  noteDaySeen();
}

function begin() {
  app.replaceChildren();
  resumeLastBoard();
  startRouter(arrive, uncover);
  carryGamesOut();
  saveLeftovers().then(upgrade).then(mendOnce).catch(showError);
}

// The guard takes this id to mean that the script has not run.
document.getElementById("unstarted")?.removeAttribute("id");
followLanguage().then(begin);
engineEvents.addEventListener("change", () => {
  document.documentElement.dataset.engine = engine.state;
  redraw();
});
startEngine();
followSettings();
drawWith(drawPage);
showStorageNotices();
watchWakefulness(() => Boolean(screen?.isInPlay?.()));
watchPrinter(() => screen?.drawOnPaper?.());
noteFolder();
upgradeHeldMove();
// A game's screen replays the drafts itself, before it opens its board.
engineEvents.addEventListener(
  "ready",
  () => screen?.isGame || replayDrafts().catch(showErrorUnlessLost),
);
watchPlayers(() => (screen?.refresh ? screen.refresh() : redraw()));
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
