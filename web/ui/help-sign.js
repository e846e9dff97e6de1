/** The sign on whatever counts as help, and the question before its first use on a device. */

import { html, nothing } from "lit-html";
import { readLocal, writeLocal } from "../base/local.js";
import { phrase, say, withMarkup } from "../language/say.js";
import { confirmFirst } from "./dialog.js";

const TOLD = "told-of-help";
const meaning = () => say("Counts as help");

/** For a browser that stores nothing. */
let hasAgreed = false;

/**
 * The value of `data-helps`, from which the style sheet draws the sign, and of `title`.
 *
 * @param {{helps?: boolean}} control
 */
export const signOf = ({ helps }) => (helps ? meaning() : nothing);

/** @param {string} more a last sentence */
export function drawCostOfHelp(more) {
  const cost = phrase(
    // Translators: {sign} is a small picture, and {more} a further sentence.
    "Everything with this sign {sign} counts as help. Whatever you achieve with those cards " +
      "afterwards will say “with help”, and is no personal best. {more}",
    { more },
  );
  return withMarkup(cost, { sign: () => html`<span data-helps></span>` });
}

export const drawSignKey = () => html`<p class="sign-key quiet" data-helps>${meaning()}</p>`;

/**
 * @param {{helps?: boolean}} control
 * @param {() => void} use
 */
export function afterAgreeing({ helps }, use) {
  if (!helps || hasAgreed || readLocal(TOLD)) return use();
  const question = {
    title: say("Use help?"),
    text: () => drawCostOfHelp(say("Your streak is safe.")),
    agree: say("Use help"),
    decline: say("Not now"),
  };
  confirmFirst(question, () => {
    hasAgreed = true;
    writeLocal(TOLD, true);
    use();
  });
}
