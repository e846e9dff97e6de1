/** @import { Action } from "../engine/boundary.js" */
import { html } from "lit-html";
import { prose } from "./prose.js";

/**
 * @param {Action[]} actions
 * @param {(action: Action) => void} press
 * @param {string} [look]
 */
export const actionButtons = (actions, press, look = "pill") =>
  actions.map(
    (action) =>
      html`<button class=${look} @click=${() => press(action)}><span>${prose(action.label)}</span></button>`,
  );
