/**
 * A link with games in it. It says what it would add and for whom, and stores nothing until asked.
 *
 * @import { GameRecord } from "../../engine/boundary.js"
 * @import { Contents } from "../../storage/backup-file.js"
 * @import { Outcome } from "../kit/adding-games.js"
 * @import { Screen } from "../kit/screen.js"
 */

import { html, nothing } from "lit-html";
import { dayIn } from "../../base/clock.js";
import { HOME } from "../../base/constants.js";
import { redraw } from "../../base/redraw.js";
import { goInstead } from "../../base/router.js";
import { Refusal } from "../../engine/client.js";
import { dayName } from "../../language/locale.js";
import { inWords, pluralPhrase, say, sentences } from "../../language/say.js";
import { previewBackup } from "../../storage/backup.js";
import { BadBackup } from "../../storage/backup-file.js";
import { readBackup } from "../../storage/backup-text.js";
import { isSameName, playerNamed, switchTo } from "../../storage/players.js";
import { adoptSettings, nicknameIn, settings } from "../../storage/settings.js";
import { announce, notify } from "../../ui/notices.js";
import { drawSwitch, nameOnShow, openNewPlayer } from "../../ui/players.js";
import { addGames, refusalOf, troubleWith } from "../kit/adding-games.js";
import { asked, page } from "../kit/page.js";
import { drawRefusal } from "../kit/waiting.js";
import { drawOutcome, drawWait, MOVING_GAMES } from "./parts.js";

/** The games leave the tab's history with the link. */
const leave = () => goInstead(HOME);

/** @type {(label: string, look: string) => unknown} */
const drawLeaving = (label, look) =>
  html`<button class="pill wide ${look}" @click=${leave}>${label}</button>`;

/** @param {unknown} saved too few settings to speak of */
function takeNickname(saved) {
  adoptSettings(saved);
  return "";
}

/** @param {GameRecord[]} games */
function whatItAdds(games) {
  const days = games.map(({ played }) => dayIn(played)).sort();
  const [first, last] = [days[0], days[days.length - 1]].map((day) => dayName(day));
  const going = games.filter(({ status }) => status === "playing").length;
  return sentences(
    pluralPhrase("It will add {count} game.", "It will add {count} games.", games.length),
    first === last
      ? say("Played on {day}.", { day: first })
      : say("Played from {first} to {last}.", { first, last }),
    going && say("Still in progress: {number}.", { number: going }),
  );
}

/**
 * @param {string} owner the nickname in the link
 * @param {string} link
 * @returns {{text: string, instead?: unknown}} `instead` is the button to lead with, if not Add
 */
function forWhom(owner, link) {
  const name = nameOnShow() || settings.nickname.trim();
  const text = name
    ? say("They will count as {name}'s own games.", { name })
    : say("They will count as your own games.");
  if (!owner || isSameName(owner, name)) return { text };
  const doubt = sentences(text, say("Add them only if you are {owner}.", { owner }));
  if (!name) return { text: doubt };
  const known = playerNamed(owner);
  const instead = known
    ? html`<button class="pill primary wide" @click=${() => switchTo(known, link)}>${say("Switch to {owner}", { owner })}</button>`
    : html`<button class="pill primary wide" @click=${() => openNewPlayer(owner, link)}>${say("Add {owner} as another player", { owner })}</button>`;
  return { text: doubt, instead };
}

/**
 * @param {string} link
 * @returns {Screen}
 */
export function offerScreen(link) {
  /** @type {Contents | undefined} known before the engine has started */
  let contents;
  /** @type {Outcome | null} */
  let failure = null;
  let [isAdding, isLeft] = [false, false];
  const found = asked(async () => {
    contents ??= await readBackup(link).catch((error) => {
      throw error instanceof BadBackup ? new Refusal(error.message) : error;
    });
    redraw();
    return previewBackup(contents);
  }, true);

  /** @param {Contents} games */
  async function add(games) {
    isAdding = true;
    redraw();
    try {
      const outcome = await addGames(games, () => {}, takeNickname);
      if (!isLeft) leave();
      notify("link", outcome);
      announce(outcome.text);
    } catch (error) {
      [isAdding, failure] = [false, refusalOf(error)];
      redraw();
    }
  }

  /** @param {Contents} games */
  function drawOffer(games) {
    const [owner, gained] = [nicknameIn(games.settings), found.value?.gained];
    const trouble = found.value && troubleWith(found.value);
    const { text, instead } = forWhom(owner, link);
    const news = gained?.length
      ? html`<p>${whatItAdds(gained)}</p><p>${text}</p>`
      : html`<p>${say("It has no games that are new to you.")}</p>`;
    const adding = html`<button class="pill wide ${instead ? "" : "primary"}" ?disabled=${isAdding} @click=${() => add(games)}>${say("Add these games")}</button>`;
    return html`<section class="panel offer">
        <h2>${owner ? say("{owner}'s games from another device", { owner }) : say("Games from another device")}</h2>
        <p class="quiet">${say("This link moves a player's own games. It is not a result or a challenge.")}</p>
        ${gained ? news : drawWait()}
        ${trouble ? html`<p class="mistake" role="alert">${trouble}</p>` : nothing}
        ${owner ? nothing : drawSwitch(link)} ${failure ? drawOutcome(failure) : nothing}
      </section>
      ${gained?.length ? [instead, adding, drawLeaving(say("Cancel"), "")] : nothing}
      ${gained?.length === 0 ? drawLeaving(say("Today's deals"), "primary") : nothing}`;
  }

  const title = () => inWords(MOVING_GAMES);
  return {
    title,
    draw: () =>
      found.refusal
        ? drawRefusal(say("This link does not bring its games"), found.refusal)
        : page(title(), contents && drawOffer(contents)),
    refresh: () => isAdding || found.refresh(),
    leave() {
      isLeft = true;
      found.leave();
    },
  };
}
