/** @import { Action } from "../engine/boundary.js" */

import { html, nothing } from "lit-html";
import { inWords } from "../language/say.js";
import { drawSignKey, signOf } from "./help-sign.js";
import { prose } from "./prose.js";

/**
 * @param {Action[]} actions
 * @param {(action: Action) => void} press
 * @param {string} [look]
 */
export const actionButtons = (actions, press, look = "pill") =>
  actions.map(
    (action) =>
      html`<button class="${look} ${action.leads ? "primary" : ""}" title=${signOf(action)} @click=${() => press(action)}><span data-helps=${signOf(action)}>${prose(action.label)}</span></button>`,
  );

/**
 * @param {Action[]} actions
 * @param {(action: Action) => void} press
 */
export function drawMenu(actions, press) {
  const items = actions.map((action) => {
    const { group } = action;
    if (!group) return actionButtons([action], press, "");
    const members = actions.filter((one) => one.group && inWords(one.group) === inWords(group));
    if (action !== members[0]) return nothing;
    return html`<details><summary><span data-helps=${signOf({ helps: members.every(({ helps }) => helps) })}>${inWords(group)}</span></summary>${actionButtons(members, press, "")}</details>`;
  });
  return html`<div class="menu">${items}</div>${actions.some(({ helps }) => helps) ? drawSignKey() : nothing}`;
}
