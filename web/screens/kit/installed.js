/** An iPhone's installed app begins with no games, and the links in a chat never open in it. */

import { html, nothing } from "lit-html";
import { isInstalled } from "../../base/browser.js";
import { site } from "../../engine/site.js";
import { say } from "../../language/say.js";
import { toast } from "../../ui/notices.js";
import { holdsOnlyGames, openGamesIn, openPasteGames } from "./adding-games.js";
import { openNewGame } from "./new-game.js";

const OUR_LINK = /#\/|(#|%23)%2f/i;

async function openCopied() {
  const text = await navigator.clipboard?.readText().catch(() => null);
  // Where the clipboard may not be read, the player can still paste.
  if (typeof text !== "string") openNewGame(site.games[0]);
  else if (holdsOnlyGames(text)) openGamesIn(text);
  else if (OUR_LINK.test(text)) openNewGame(site.games[0], text, true);
  else toast(say("Copy a friend's link in your chat first"));
}

export const drawWelcome = () =>
  html`<div class="menu news">
    <button aria-haspopup="dialog" @click=${() => openPasteGames()}>
      <b>${say("Bring your games from the browser")}</b><small>${say("If you have played there, your streak comes too")}</small>
    </button>
    <button @click=${openCopied}>
      <b>${say("Open a copied link")}</b><small>${say("Copy a friend's link in your chat first")}</small>
    </button>
  </div>`;

export const drawCopiedLink = () =>
  isInstalled
    ? html`<div class="way-out"><button class="pill" @click=${openCopied}>${say("Open a copied link")}</button></div>`
    : nothing;
