/** Who is playing. None of this shows until the device has a second player. */

import { html, nothing } from "lit-html";
import { redraw } from "../base/redraw.js";
import { player, roster } from "../base/roster.js";
import { icon } from "../boards/kit/icons.js";
import { site } from "../engine/site.js";
import { inWords, phrase, say, sentences } from "../language/say.js";
import {
  addPlayer,
  isSameName,
  isShared,
  nameOf,
  playerNamed,
  switchTo,
} from "../storage/players.js";
import { changeSettings, nicknameIn, settings } from "../storage/settings.js";
import { closeDialog, openDialog } from "./dialog.js";
import { toast } from "./notices.js";

const TAKEN = phrase("Two players cannot have the same nickname.");

/** Empty on a device with one player. */
export const nameOnShow = () => (isShared() ? nameOf(player) : "");

/** @param {string} [link] where the next player begins */
function openPlayers(link) {
  const row = (/** @type {number} */ id) =>
    html`<button aria-current=${id === player} @click=${() => (id === player ? closeDialog() : switchTo(id, link))}>
      <bdi>${nameOf(id)}</bdi>${id === player ? icon("check") : nothing}
    </button>`;
  openDialog(
    phrase("Who is playing?"),
    () => html`<div class="menu players" translate="no">${roster().players.map(row)}</div>`,
  );
}

/** @param {string} [link] */
export const drawSwitch = (link) =>
  isShared()
    ? html`<button class="pill whose" aria-haspopup="dialog" aria-label=${say("{name} is playing. Change player", { name: nameOf(player) })} @click=${() => openPlayers(link)}>
        ${icon("player")}<bdi translate="no">${nameOf(player)}</bdi>
      </button>`
    : nothing;

/**
 * @param {string} name of the field
 * @param {string} label
 * @param {string} value
 */
const nicknameField = (name, label, value) =>
  html`<label>${label}<span class="field"><input name=${name} .value=${value} maxlength=${site.longest_nickname} autocomplete="off" required /></span></label>`;

/**
 * @param {string} nickname
 * @param {number} [id] of the player who wants it, unless they are new
 */
function faultIn(nickname, id) {
  if (!nickname) return say("Each player needs a nickname.");
  return (playerNamed(nickname) ?? id) === id ? "" : inWords(TAKEN);
}

/** @param {Event & {target: HTMLInputElement}} event */
function rename({ target }) {
  const nickname = target.value.trim();
  const refusal = faultIn(nickname, player);
  if (!refusal) return changeSettings({ nickname });
  target.value = settings.nickname;
  toast(refusal);
}

export const drawOwnNickname = () =>
  html`<div class="stack" @change=${rename}>${nicknameField("own", say("Your nickname"), settings.nickname)}</div>`;

/**
 * @param {string} [suggested] their nickname
 * @param {string} [link] where they begin
 */
export function openNewPlayer(suggested = "", link = undefined) {
  const isNameless = !settings.nickname.trim();
  let refusal = "";

  /**
   * @param {string} own
   * @param {string} theirs
   * @returns {string} why not, if so
   */
  function add(own, theirs) {
    const fault = (isNameless && faultIn(own, player)) || faultIn(theirs);
    if (fault || isSameName(own, theirs)) return fault || inWords(TAKEN);
    if (isNameless) changeSettings({ nickname: own });
    return addPlayer(theirs, link) ? "" : say("Storage is full or blocked, so nothing was added.");
  }

  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function onSubmit(event) {
    event.preventDefault();
    const typed = new FormData(event.target);
    const [own, theirs] = [typed.get("own") ?? settings.nickname, typed.get("theirs")];
    refusal = add(String(own).trim(), String(theirs).trim());
    if (!refusal) closeDialog();
    redraw();
  }

  openDialog(
    phrase("Add a player"),
    () => html`
      <p>${say("Each player has their own games, streak and settings. You will see each other's results in the standings, and no moves.")}</p>
      <form class="stack" @submit=${onSubmit}>
        ${isNameless ? nicknameField("own", say("Your nickname"), "") : nothing}
        ${nicknameField("theirs", say("The new player's nickname"), suggested)}
        ${refusal ? html`<p class="mistake" role="alert">${refusal}</p>` : nothing}
        <button class="pill primary wide">${say("Add and switch")}</button>
      </form>
    `,
  );
}

/**
 * A merge cannot be undone, so on a shared device it asks about games under another name.
 *
 * @param {unknown} saved the settings that came with them
 * @returns {Promise<boolean>}
 */
export async function isForThisPlayer(saved) {
  const [owner, name] = [nicknameIn(saved), nameOnShow()];
  if (!name || isSameName(owner, name)) return true;
  const origin = owner
    ? phrase("They were played as {owner}.", { owner })
    : phrase("They came with no nickname.");
  return new Promise((resolve) => {
    function agree() {
      resolve(true);
      closeDialog();
    }
    openDialog(
      phrase("Are these {name}'s games?", { name }),
      () => html`
        <p>${sentences(origin, say("Once added, they are {name}'s for good.", { name }))}</p>
        <button class="pill primary wide" @click=${closeDialog}>${say("Cancel")}</button>
        <button class="pill wide" @click=${agree}>${say("Add these games")}</button>
      `,
    ).addEventListener("abort", () => resolve(false));
  });
}
