/** The sign on whatever counts as help, and the question before its first use on a device. */
import { html, nothing } from "lit-html";
import { readLocal, writeLocal } from "../storage/local.js";
import { confirmFirst } from "./dialog.js";

const TOLD = "told-of-help";
const MEANING = "Counts as help";

/** For a browser that stores nothing. */
let hasAgreed = false;

/**
 * The value of `data-helps`, from which the style sheet draws the sign, and of `title`.
 *
 * @param {{helps?: boolean}} control
 */
export const signOf = ({ helps }) => (helps ? MEANING : nothing);

export const drawSignKey = () => html`<p class="sign-key quiet" data-helps>${MEANING}</p>`;

/**
 * @param {{helps?: boolean}} control
 * @param {() => void} use
 */
export function afterAgreeing({ helps }, use) {
  if (!helps || hasAgreed || readLocal(TOLD)) return use();
  const question = {
    title: "Use help?",
    text: html`Everything with this sign <span data-helps></span> counts as help. Whatever you achieve
      with these cards afterwards will say “with help”, and is no personal best. Your streak is safe.`,
    agree: "Use help",
    decline: "Not now",
  };
  confirmFirst(question, () => {
    hasAgreed = true;
    writeLocal(TOLD, true);
    use();
  });
}
