/** @import { Outcome } from "../kit/adding-games.js" */

import { html } from "lit-html";
import { redraw } from "../../base/redraw.js";
import { phrase, say, sentences } from "../../language/say.js";
import { erasePlayer } from "../../storage/players.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { nameOnShow } from "../../ui/players.js";
import { refusalOf } from "../kit/adding-games.js";
import { drawOutcome } from "./parts.js";
import { saveGames } from "./sending.js";

export function askToErase() {
  const name = nameOnShow();
  /** @type {Outcome | null} */
  let outcome = null;
  async function save() {
    outcome = await saveGames().catch(refusalOf);
    redraw();
  }
  const loss = () =>
    name
      ? say(
          "This erases {name}'s games, streak, course and settings from this device. The other players keep theirs.",
          { name },
        )
      : say("This erases your games, streak, course and settings from this device.");
  // What a backup says stands above its button. A sheet grows upwards, so Erase stays where it was.
  openDialog(
    name ? phrase("Erase {name}?", { name }) : phrase("Start afresh?"),
    () => html`
      <p>${sentences(loss(), say("Only a backup can bring them back."))}</p>
      ${drawOutcome(outcome)}
      <button class="pill primary wide" @click=${save}>${say("Back up first")}</button>
      <div class="halves">
        <button class="pill wide" @click=${closeDialog}>${say("Cancel")}</button>
        <button class="pill wide erase" @click=${erasePlayer}>${say("Erase for good")}</button>
      </div>
    `,
  );
}
