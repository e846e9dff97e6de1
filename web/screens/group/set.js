/**
 * A set: its deals, how far the player has got, and the way to the next.
 *
 * @import { SetRoute, SetRow, SetView } from "../../engine/boundary.js"
 * @import { Screen } from "../kit/screen.js"
 */

import { html, nothing } from "lit-html";
import { today } from "../../base/clock.js";
import { amendVisit } from "../../base/router.js";
import { icon } from "../../boards/kit/icons.js";
import { call } from "../../engine/client.js";
import { inWords, say } from "../../language/say.js";
import { allChoices } from "../../storage/choices.js";
import { keepSet, people } from "../../storage/group.js";
import { receiveLater } from "../../storage/receiving.js";
import { loadDeals } from "../../storage/records.js";
import { notify } from "../../ui/notices.js";
import { openShare } from "../../ui/share.js";
import { page } from "../kit/page.js";
import { askedAndCompleted, opening, withStored } from "../kit/results.js";
import { drawRefusal, drawResultsToCome } from "../kit/waiting.js";
import { openPrinting } from "../paper/open.js";

/**
 * @param {SetRoute} route
 * @param {SetRow} row
 * @returns {(event: MouseEvent) => void}
 */
const playing =
  ({ link, name }, row) =>
  (event) => {
    if (name !== null) keepSet({ link, name }, true);
    opening(row.link, { parent: link, attempt: row.result?.id })(event);
  };

/**
 * @param {SetRoute} route
 * @param {SetView} view
 * @param {() => void} share
 */
function drawSet(route, { title, progress, rows, next, standings }, share) {
  const print = () => openPrinting({ title, links: rows.map(({ link }) => link) });
  const lead =
    next === null
      ? html`<button class="pill primary wide" @click=${share}>${say("Share my results")}</button>`
      : html`<a class="pill primary wide" href=${rows[next].link} @click=${playing(route, rows[next])}>${rows.some(({ result }) => result) ? say("Next deal") : say("Play")}</a>`;
  return html`
    <p class="quiet centred">${inWords(progress)}</p>
    ${lead}
    <div class="controls">
      <button @click=${share}>${icon("share")}${say("Share")}</button>
      <a href=${standings}>${icon("statistics")}${say("Standings")}</a>
      <button @click=${print}>${icon("print")}${say("Print")}</button>
    </div>
    <section class="course">
      <div class="menu">
        ${rows.map(
          (
            row,
            at,
          ) => html`<a class="lesson ${row.result?.done ? "done" : ""}" href=${row.link} @click=${playing(route, row)}>
            <span class="number" aria-hidden="true">${row.result?.done ? icon("check") : at + 1}</span>
            <span>
              <b>${inWords(row.title)}</b><small>${inWords(row.name)}</small>
              ${row.result ? html`<small class="own">${inWords(row.result.text)}</small>` : nothing}
              ${row.friend ? html`<small><bdi>${inWords(row.friend)}</bdi></small>` : nothing}
            </span>
          </a>`,
        )}
      </div>
    </section>
  `;
}

/**
 * @param {string} link
 * @returns {Screen}
 */
export function setScreen(link) {
  receiveLater(link);
  /** @type {SetRoute | undefined} */
  let route;
  const found = askedAndCompleted(
    (signal) =>
      withStored(async () => {
        if (!route) {
          route = await call("route_set", { link, today: today() }, { signal });
          // A friend's results are stored by now. A damaged link stays, to say so after a reload.
          if (route.problem) notify("link", { text: route.problem, urgent: true });
          else amendVisit({}, route.link);
        }
        const own = { people: people(), choices: allChoices(), today: today() };
        const records = await loadDeals(route.deals);
        return call("open_set", { link: route.link, records, ...own }, { signal });
      }),
    true,
  );
  const share = () => openShare(() => found.value?.shares);
  const title = () => (found.value ? inWords(found.value.title) : "");
  return {
    title,
    draw: () =>
      found.refusal
        ? drawRefusal(say("This link does not open a set"), found.refusal)
        : page(
            title() || "Face Up",
            route && found.value ? drawSet(route, found.value, share) : drawResultsToCome(),
          ),
    refresh: found.refresh,
    leave: found.leave,
  };
}
