/**
 * A set or a chapter: its deals, how far the player has got, and the way to the next.
 *
 * @import { Onward, SetRoute, SetRow, SetView } from "../../engine/boundary.js"
 * @import { Screen } from "../kit/screen.js"
 */

import { html, nothing } from "lit-html";
import { today } from "../../base/clock.js";
import { amendVisit } from "../../base/router.js";
import { icon } from "../../boards/kit/icons.js";
import { call } from "../../engine/client.js";
import { gameNamed } from "../../engine/site.js";
import { inWords, say } from "../../language/say.js";
import { allChoices } from "../../storage/choices.js";
import { keepSet, people } from "../../storage/group.js";
import { loadDeals } from "../../storage/housemates.js";
import { receiveLater } from "../../storage/receiving.js";
import { notify } from "../../ui/notices.js";
import { openShare } from "../../ui/share.js";
import { page } from "../kit/page.js";
import {
  askedAndCompleted,
  dealsOfCourse,
  opening,
  withResults,
  withStored,
} from "../kit/results.js";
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
    // A lesson that is done opens at its start.
    const attempt = row.sign === "lesson" ? undefined : row.result?.id;
    opening(row.link, { parent: link, attempt })(event);
  };

/** @param {Onward} onward */
export const drawLead = ({ label, link, parent }) =>
  html`<a class="pill primary wide" href=${link} @click=${opening(link, { parent: parent ?? undefined })}>${inWords(label)}</a>`;

/**
 * @param {SetRow} row
 * @param {number} at
 */
function signOf({ result, sign }, at) {
  if (sign === "first-try") return icon("star", "star");
  if (result?.done) return icon("check");
  if (sign === "lesson") return icon("learn");
  return sign ? nothing : at + 1;
}

/**
 * @param {SetRoute} route
 * @param {SetRow} row
 * @param {number} at
 */
function drawRow(route, row, at) {
  const { link, title, name, result, friend } = row;
  return html`<a class="lesson ${result?.done ? "done" : ""}" href=${link} @click=${playing(route, row)}>
    <span class="number" aria-hidden="true">${signOf(row, at)}</span>
    <span>
      <b>${inWords(title)}</b><small>${inWords(name)}</small>
      ${result ? html`<small class="own">${inWords(result.text)}</small>` : nothing}
      ${friend ? html`<small><bdi>${inWords(friend)}</bdi></small>` : nothing}
    </span>
  </a>`;
}

/**
 * @param {SetRoute} route
 * @param {SetView} view
 * @param {() => void} share
 */
function drawSet(route, { title, blurb, progress, rows, next, lead, standings }, share) {
  const links = rows.map(({ link }) => link).filter((link) => route.deals.includes(link));
  const usualLead = () =>
    next === null
      ? html`<button class="pill primary wide" @click=${share}>${say("Share my results")}</button>`
      : html`<a class="pill primary wide" href=${rows[next].link} @click=${playing(route, rows[next])}>${rows.some(({ result }) => result) ? say("Next deal") : say("Play")}</a>`;
  const tools = html`<div class="controls">
    <button @click=${share}>${icon("share")}${say("Share")}</button>
    <a href=${standings}>${icon("statistics")}${say("Standings")}</a>
    <button @click=${() => openPrinting({ title, links })}>${icon("print")}${say("Print")}</button>
  </div>`;
  const list = html`<section class="course">
    <div class="menu">${rows.map((row, at) => drawRow(route, row, at))}</div>
  </section>`;
  return html`
    ${blurb ? html`<p class="centred">${inWords(blurb)}</p>` : nothing}
    <p class="quiet centred">${inWords(progress)}</p>
    ${lead ? [drawLead(lead), list, links.length ? tools : nothing] : [usualLead(), tools, list]}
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
        const records = await loadDeals(route.deals);
        const held = { link: route.link, records, people: people(), today: today() };
        if (!route.course) return call("open_set", { ...held, choices: allChoices() }, { signal });
        return withResults(
          ({ rows }) => call("open_chapter", { ...held, rows }, { signal }),
          dealsOfCourse(gameNamed(route.course)),
        );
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
            route?.course ? `#/learn/${route.course}` : undefined,
          ),
    refresh: found.refresh,
    leave: found.leave,
  };
}
