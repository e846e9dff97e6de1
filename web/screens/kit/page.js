/**
 * What the screens outside a game share.
 *
 * @import { Game } from "../../engine/site.js"
 */

import { html } from "lit-html";
import { redraw } from "../../base/redraw.js";
import { icon } from "../../boards/kit/icons.js";
import { Refusal } from "../../engine/client.js";
import { site } from "../../engine/site.js";
import { inWords, say } from "../../language/say.js";
import { showError } from "../../ui/notices.js";

/**
 * @param {string} title
 * @param {unknown} content
 * @param {string} [parent] the link of the screen that it belongs under, if that is not Home
 */
export const page = (title, content, parent) =>
  html`<main class="page">
    <header class="bar">
      <a class="round" href=${parent ?? "#/"} aria-label=${parent ? say("Back") : say("Home")}>${icon("back")}</a>
      <h1 tabindex="-1" dir="auto">${title}</h1>
    </header>
    ${content}
  </main>`;

/**
 * A preset has a tab only on its own page.
 *
 * @param {Game} current
 * @param {(game: string) => string} linkTo
 */
export const gameTabs = (current, linkTo) =>
  html`<nav class="tabs" aria-label=${say("Game")}>
    ${site.games
      .filter((game) => !game.preset_of || game === current)
      .map(
        ({ id, title }) =>
          html`<a href=${linkTo(id)} data-stays=${id} aria-current=${id === current.id ? "page" : "false"}>${inWords(title)}</a>`,
      )}
  </nav>`;

/**
 * A value that the engine is asked for, and asked for again on `refresh`. Only the latest answer
 * is kept, and none once the screen is left.
 *
 * @template Value
 * @param {(signal: AbortSignal) => Promise<Value>} ask
 * @param {boolean} [showsRefusal] whether the screen does, in place of a banner
 */
export function asked(ask, showsRefusal = false) {
  let asking = new AbortController();
  const slot = {
    value: /** @type {Value | null} */ (null),
    refusal: "",
    refresh() {
      asking.abort();
      asking = new AbortController();
      ask(asking.signal)
        .then(
          (value) => Object.assign(slot, { value, refusal: "" }),
          (error) => {
            if (showsRefusal && error instanceof Refusal) slot.refusal = error.message;
            else showError(error);
          },
        )
        .then(redraw);
    },
    leave: () => asking.abort(),
  };
  slot.refresh();
  return slot;
}
