/** Keeps the page in the language that is wanted, as the player, another tab or the browser changes it. */

import { build } from "../base/build.js";
import { unreachable } from "../base/host.js";
import { choose, loadLanguage, readChoice, STORED_AS, wanted } from "../base/language-choice.js";
import { watchLocal } from "../base/local.js";
import { pauseAfter } from "../base/pause.js";
import { redraw } from "../base/redraw.js";
import { notify, withdraw } from "./notices.js";

/** After so long, English is better than no cards. */
const LONGEST_WAIT_MS = 3000;

/** It ends after the first try, and goes on trying by itself. */
async function showWanted(failures = 0) {
  const tag = wanted();
  try {
    await loadLanguage(failures ? "reload" : undefined);
    withdraw("language");
    redraw();
  } catch {
    if (tag !== wanted()) return;
    if (!failures) notify("language", { text: unreachable(build.languages[tag].url) });
    pauseAfter(failures + 1).then(() => {
      if (tag === wanted()) showWanted(failures + 1);
    });
  }
}

/** @param {string | null} tag null to follow the browser */
export function chooseLanguage(tag) {
  choose(tag);
  showWanted();
}

/** Ends when the first screen may be drawn. */
export function followLanguage() {
  const follow = () => {
    readChoice();
    return showWanted();
  };
  watchLocal(STORED_AS, follow);
  addEventListener("languagechange", () => showWanted());
  return Promise.race([follow(), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}
