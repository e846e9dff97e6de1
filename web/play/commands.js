/**
 * Everything that a button or a key can do in a game.
 *
 * @import { Action } from "../types.js"
 * @import { Session } from "./session.js"
 */
import { html } from "lit-html";
import { openKeys, openRules } from "../screens/help.js";
import { openNewGame } from "../screens/new-game.js";
import { closeDialog, openDialog } from "../shell/dialog.js";
import { copy, share } from "../shell/share.js";
import { actionButtons } from "./buttons.js";
import { drawReport } from "./report.js";

/**
 * @param {Session} session
 * @param {string} command
 */
export function run(session, command) {
  const { view } = session.attempt;
  if (!view) return;
  closeDialog();
  if (command.startsWith("#")) return location.assign(command);
  const [verb, first, second] = command.split(":");
  switch (verb) {
    case "advise":
      return session.advise(first);
    case "tour":
      return session.tour(first, second ? Number(second) : null);
    case "report":
      return session.report((report) =>
        openDialog(report.title, () => drawReport(report, (next) => run(session, next))),
      );
    case "share":
      if (first === "result") return share(view.link, view.result);
      return share(first === "position" ? view.position_link : view.link);
    case "copy-cards":
      return copy(view.cards_text ?? "", "Cards copied");
    case "show-best":
      session.attempt.showsBest = true;
      return session.refresh();
    case "skip-guide":
      return session.endGuide();
    case "new":
      return openNewGame(view.game);
    case "rules":
      return openRules(view.game);
    case "keys":
      return openKeys();
    case "menu":
      return openMenu(session, view.menu);
    default:
      return session.act(command);
  }
}

/**
 * @param {Session} session
 * @param {Action[]} offered
 */
function openMenu(session, offered) {
  const actions = [
    { label: "New game", command: "new" },
    ...offered,
    { label: "Settings", command: "#/settings" },
  ];
  openDialog(
    "This game",
    () =>
      html`<div class="menu">${actionButtons(actions, (command) => run(session, command), "")}</div>`,
  );
}
