/**
 * The players' rows in the standings. One can be hidden, or joined to another nickname.
 *
 * @import { PlayerRow } from "../../engine/boundary.js"
 */

import { html, nothing } from "lit-html";
import { ONESELF } from "../../base/constants.js";
import { icon } from "../../boards/kit/icons.js";
import { inWords, say } from "../../language/say.js";
import { changeGroup, group } from "../../storage/group.js";
import { scroller } from "../../ui/charts.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";

/** @param {string} nickname */
const nameOf = (nickname) => (nickname === ONESELF ? say("You") : nickname || say("No nickname"));

/**
 * @param {Parameters<typeof changeGroup>[0]} changes
 * @param {() => void} refresh
 */
function change(changes, refresh) {
  changeGroup(changes);
  closeDialog();
  refresh();
}

/**
 * @param {PlayerRow} player
 * @param {PlayerRow[]} players
 * @param {() => void} refresh
 */
function openPlayer({ name, nickname }, players, refresh) {
  const others = new Set([ONESELF, ...players.map((one) => one.nickname)]);
  for (const unfit of [nickname, ""]) others.delete(unfit);
  const hide = () => change({ hidden: [...group.hidden, nickname] }, refresh);
  /** @param {string} other */
  const join = (other) => change({ joined: { ...group.joined, [nickname]: other } }, refresh);
  openDialog(
    name,
    () => html`
      <button class="pill wide" @click=${hide}>${say("Hide this player")}</button>
      <p>${say("Or, if this is another nickname of the same player, join it to:")}</p>
      <div class="menu">
        ${[...others].map((other) => html`<button @click=${() => join(other)}><bdi>${nameOf(other)}</bdi></button>`)}
      </div>
    `,
  );
}

/**
 * @param {PlayerRow[]} players
 * @param {() => void} refresh
 */
export const drawPlayers = (players, refresh) =>
  scroller(html`<table class="standings league">
    <thead>
      <tr>
        <th scope="col">${say("Player")}</th>
        <th scope="col">${say("Played")}</th>
        <th scope="col">${say("Points")}</th>
      </tr>
    </thead>
    <tbody>
      ${players.map((player) => {
        const name = html`<span class="place">${player.place}</span> <bdi>${inWords(player.name)}</bdi>`;
        return html`<tr class=${player.is_own ? "own" : ""}>
          <th scope="row">
            ${player.is_own ? html`<span>${name}</span>` : html`<button aria-haspopup="dialog" @click=${() => openPlayer(player, players, refresh)}>${name}${icon("next")}</button>`}
          </th>
          <td>${player.deals}</td>
          <td><b>${player.points}</b></td>
        </tr>`;
      })}
    </tbody>
  </table>`);

/** @param {() => void} refresh */
export function drawUndoing(refresh) {
  const joins = Object.entries(group.joined);
  if (!group.hidden.length && !joins.length) return nothing;
  /** @param {string} nickname */
  const show = (nickname) =>
    change({ hidden: group.hidden.filter((one) => one !== nickname) }, refresh);
  /** @param {string} nickname */
  const part = (nickname) =>
    change({ joined: Object.fromEntries(joins.filter(([one]) => one !== nickname)) }, refresh);
  return html`<section>
    <h2>${say("Hidden and joined")}</h2>
    <div class="menu">
      ${group.hidden.map((one) => html`<button @click=${() => show(one)}>${say("Show {name} again", { name: nameOf(one) })}</button>`)}
      ${joins.map(([one, other]) => html`<button @click=${() => part(one)}>${say("Separate “{name}” from “{other}”", { name: nameOf(one), other: nameOf(other) })}</button>`)}
    </div>
  </section>`;
}
