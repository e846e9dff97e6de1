/**
 * Everything that a button or a key can do in a game.
 *
 * @import { Action, Command, Control, GameReport } from "../../engine/boundary.js"
 * @import { Session } from "./session.js"
 */

import { isFramed } from "../../base/frame.js";
import { go } from "../../base/router.js";
import { phrase } from "../../language/say.js";
import { drawBlock } from "../../ui/blocks.js";
import { drawMenu } from "../../ui/buttons.js";
import { closeDialog, confirmFirst, openDialog } from "../../ui/dialog.js";
import { afterAgreeing } from "../../ui/help-sign.js";
import { openShare } from "../../ui/share.js";
import { OWN_TAB, openInTab } from "../../ui/way-out.js";
import { openDealResults } from "../kit/deal-results.js";
import { openNewGame } from "../kit/new-game.js";
import { openPrinting } from "../paper/open.js";

/** @type {Action} */
export const NEW_GAME = { label: phrase("New game"), command: { do: "new-game" } };
/** @type {Action} */
const SETTINGS = { label: phrase("Settings"), command: { do: "open", link: "#/settings" } };
/** @type {Action[]} */
const WAY_OUT = isFramed ? [{ label: OWN_TAB, command: { do: "open-tab" } }] : [];

/**
 * @param {Session} session
 * @param {Action} action
 */
export function press(session, action) {
  const carryOut = () => run(session, action.command);
  if (action.confirm) confirmFirst(action.confirm, carryOut, action.helps);
  // In a game that has had help, more of it costs nothing new.
  else if (session.sitting.record?.took_help) carryOut();
  else afterAgreeing(action, carryOut);
}

/**
 * Press a control by its key, once the moves before it have shown whether it is on offer.
 *
 * @param {Session} session
 * @param {Control["id"]} id
 */
export function pressControl(session, id) {
  const offered = () => session.view?.controls.find((control) => control.id === id);
  const control = offered();
  // The engine itself ignores a step that does not apply, and copying must start within the gesture.
  const isStep = id !== "hint" && !control?.action.confirm && session.sitting.standing === "judged";
  const isDirect = control && (isStep || id === "share");
  if (isDirect) return press(session, control.action);
  session.sitting.inTurn(() => control && offered()?.enabled && press(session, control.action));
}

/**
 * @param {Session} session
 * @param {Command} command
 */
function run(session, command) {
  const { view } = session;
  if (!view) return;
  closeDialog();
  switch (command.do) {
    case "open":
      return go(command.link, { parent: command.parent, topic: command.topic });
    case "reveal":
      return go(command.link, { agreed: true, topic: command.topic });
    case "share":
      return openShare(() => session.view?.shares, view.result_card ? "result" : "deal");
    case "share-result":
      return openShare(() => session.view?.shares, "result");
    case "print":
      return openPrinting({ title: "", links: [view.link] }, command.with_answer);
    case "standings":
      return openStandings(session);
    case "skip-guide":
      return session.endGuide();
    case "new-game":
      return openNewGame(session.game);
    case "open-tab":
      return openInTab();
    case "ask":
      return session.ask(command);
    default:
      return session.act(command);
  }
}

/** @param {Session} session */
export function openMenu(session) {
  const actions = () => [NEW_GAME, ...(session.view?.menu ?? []), SETTINGS, ...WAY_OUT];
  openDialog(phrase("This game"), () => drawMenu(actions(), (action) => press(session, action)));
}

/** @param {Session} session */
export function openStandings(session) {
  const [{ record }, title] = [session.sitting, phrase("Results on this deal")];
  if (record) openDealResults(title, record.deal, record, (action) => press(session, action));
}

/**
 * @param {Session} session
 * @param {GameReport} report
 */
export function openReport(session, report) {
  const onPress = (/** @type {Action} */ action) => press(session, action);
  openDialog(report.title, () => report.blocks.map((block) => drawBlock(block, onPress)));
}
