/** @import { Action } from "../types.js" */
import { html } from "lit-html";

/**
 * @param {Action[]} actions
 * @param {(command: string) => void} run
 * @param {string} [look]
 */
export const actionButtons = (actions, run, look = "pill") =>
  actions.map(
    ({ label, command }) =>
      html`<button class=${look} @click=${() => run(command)}>${label}</button>`,
  );
