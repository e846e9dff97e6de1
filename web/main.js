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
import { closeDialog, dialogIsOpen, drawDialog } from "./shell/dialog.js";
import { drawNotices, notify, tell, withdraw } from "./shell/notices.js";
import { keepOffline } from "./shell/offline.js";
import { drawWith, redraw } from "./shell/redraw.js";
import { go, rememberPlace, startRouter } from "./shell/router.js";
import { loadSettings } from "./shell/settings.js";
import { saveLeftovers, upgrade } from "./storage/records.js";
import { onSavedElsewhere } from "./storage/tabs.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {Screen | undefined} */
let screen;

function drawPage() {
  if (!screen) return;
  const [restoreFocus, glideCards] = [holdFocus(), holdCards()];
  const content = keyed(screen, screen.draw());
  render(html`${drawEngineTrouble()}${drawNotices()}${content}${drawDialog()}`, app);
  document.title = [screen.title(), "Face Up"].filter(Boolean).join(" · ");
  restoreFocus();
  glideCards();
}

function arrive() {
  const isFirst = !screen;
  screen?.leave?.();
  closeDialog();
  withdraw("link");
  withdraw("error");
  withdraw("persist");
  screen = screenAt(location.hash);
  rememberPlace();
  foreseeDailies();
  redraw();
  scrollTo(0, 0);
  if (!isFirst) app.querySelector("h1")?.focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const typing =
    event.target instanceof Element && event.target.matches("textarea, input:not([type=range])");
  if (typing || dialogIsOpen()) return;
  if (event.key === "?") openKeys();
  else if (screen?.onKey?.(event)) event.preventDefault();
}

function onNewDay() {
  foreseeDailies();
  if (screen?.refresh) return screen.refresh();
  const action = { label: "Today's deals", run: () => go("#/") };
  notify("day", { text: "It is a new day. This game keeps its own date.", action });
}

startEngine();
loadSettings();
app.replaceChildren();
drawWith(drawPage);
watchLeftBoards();
startRouter(arrive);
saveLeftovers().then(upgrade).catch(tell);
// Without a service worker, as in some private windows, the game still plays online.
keepOffline().catch(() => {});
watchClock({ onMinute: redraw, onDay: onNewDay });
onSavedElsewhere((cards) => (screen?.follow ? screen.follow(cards) : screen?.refresh?.()));
// A tab that was frozen in the background has heard nothing.
document.addEventListener("visibilitychange", () => document.hidden || screen?.follow?.(null));
addEventListener("keydown", onKey);
addEventListener("focusin", markTabStop);
