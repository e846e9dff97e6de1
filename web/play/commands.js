/**
 * Everything that a button or a key can do in a game.
 *
 * @import { Action, Command, Control, GameReport } from "../engine/boundary.js"
 * @import { Session } from "./session.js"
 */
import { html } from "lit-html";
import { openNewGame } from "../screens/new-game.js";
import { closeDialog, openDialog } from "../shell/dialog.js";
import { gameNamed } from "../shell/games.js";
import { copy, share } from "../shell/share.js";
import { actionButtons } from "./buttons.js";
import { drawReport } from "./report.js";

/** @type {Action} */
export const NEW_GAME = { label: "New game", command: { do: "new-game" } };
/** @type {Action} */
const SETTINGS = { label: "Settings", command: { do: "open", link: "#/settings" } };

/**
 * @param {Session} session
 * @param {Action} action
 */
export function press(session, { command, confirm }) {
  if (!confirm) return run(session, command);
  openDialog(
    confirm.title,
    () => html`
      <p>${confirm.text}</p>
      <button class="pill primary wide" @click=${() => run(session, command)}>${confirm.agree}</button>
      <button class="pill wide" @click=${closeDialog}>Keep playing</button>
    `,
  );
}

/**
 * Press a control by its key, once the moves before it have shown whether it is on offer.
 *
 * @param {Session} session
 * @param {Control["id"]} id
 */
export function pressControl(session, id) {
  const offered = () => session.attempt.view?.controls.find((control) => control.id === id);
  const control = offered();
  // The engine itself ignores a step that does not apply, and sharing must start within the gesture.
  if (control && !control.action.confirm) return press(session, control.action);
  session.attempt.inTurn(() => control && offered()?.enabled && press(session, control.action));
}

/**
 * @param {Session} session
 * @param {Command} command
 */
function run(session, command) {
  const { view } = session.attempt;
  if (!view) return;
  closeDialog();
  switch (command.do) {
    case "open":
      return location.assign(command.link);
    case "share":
      return share(command.link, command.words);
    case "copy":
      return copy(command.text, "Cards copied");
    case "skip-guide":
      return session.endGuide();
    case "new-game":
      return openNewGame(gameNamed(view.game));
    case "ask":
      return session.ask(command);
    default:
      return session.act(command);
  }
}

/** @param {Session} session */
export function openMenu(session) {
  const { view } = session.attempt;
  if (!view) return;
  const actions = [NEW_GAME, ...view.menu, SETTINGS];
  openDialog(
    "This game",
    () =>
      html`<div class="menu">${actionButtons(actions, (action) => press(session, action), "")}</div>`,
  );
}

/**
 * @param {Session} session
 * @param {GameReport} report
 */
export function openReport(session, report) {
  openDialog(report.title, () => drawReport(report, (action) => press(session, action)));
}
