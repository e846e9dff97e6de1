/**
 * Who is ahead: today, in a week, in a set, or on every deal that friends have sent.
 *
 * @import { Action, DealRow, Standings } from "../../engine/boundary.js"
 * @import { Screen } from "../kit/screen.js"
 */

import { html, nothing } from "lit-html";
import { today } from "../../base/clock.js";
import { EVERYTHING, SETS, STANDINGS } from "../../base/constants.js";
import { go } from "../../base/router.js";
import { call } from "../../engine/client.js";
import { commas, inWords, phrase, say } from "../../language/say.js";
import { group, people } from "../../storage/group.js";
import { housematesResults, loadDeals } from "../../storage/housemates.js";
import { load } from "../../storage/records.js";
import { confirmFirst } from "../../ui/dialog.js";
import { afterAgreeing } from "../../ui/help-sign.js";
import { openShare } from "../../ui/share.js";
import { openDealResults } from "../kit/deal-results.js";
import { asked, page } from "../kit/page.js";
import { openPaste } from "../kit/pasting.js";
import { withStored } from "../kit/results.js";
import { drawRefusal, drawResultsToCome } from "../kit/waiting.js";
import { drawPlayers, drawUndoing } from "./players.js";

const DEALS_AT_FIRST = 21;
const TABS = {
  today: phrase("Today"),
  "this-week": phrase("This week"),
  "last-week": phrase("Last week"),
  // Translators: A tab, for the standings over all deals.
  [EVERYTHING]: phrase("All"),
};

/** @param {DealRow} deal */
function openDeal({ link, title, name }) {
  /** @type {(action: Action, attempt: string | null) => void} */
  function watch(action, attempt) {
    const { command, confirm, helps } = action;
    const parent = location.hash;
    const open = () =>
      "link" in command
        ? go(command.link, { parent, topic: command.topic, agreed: command.do === "reveal" })
        : go(link, { parent, topic: Object(command).topic, attempt: attempt ?? undefined });
    if (confirm) confirmFirst(confirm, open, helps);
    else afterAgreeing(action, open);
  }
  openDealResults(commas(title, name), link, null, watch);
}

/** @param {DealRow[]} deals */
const dealRows = (deals) =>
  html`<div class="menu">
    ${deals.map(
      (deal) => html`<button aria-haspopup="dialog" @click=${() => openDeal(deal)}>
        <span><b>${inWords(deal.title)}</b> ${inWords(deal.name)}</span><small><bdi>${inWords(deal.leader)}</bdi></small>
      </button>`,
    )}
  </div>`;

/** @param {DealRow[]} deals */
function drawDeals(deals) {
  const rest = deals.slice(DEALS_AT_FIRST);
  return html`<section>
    <h2>${say("Each deal, and its best result")}</h2>
    ${dealRows(deals.slice(0, DEALS_AT_FIRST))}
    ${rest.length ? html`<details><summary>${say("{number} more", { number: rest.length })}</summary>${dealRows(rest)}</details>` : nothing}
  </section>`;
}

function drawSets() {
  if (!group.sets.length) return nothing;
  return html`<section>
    <h2>${say("Sets")}</h2>
    <div class="menu">
      ${group.sets.map(({ link, name }) => html`<a href=${link.replace(SETS, STANDINGS)}><bdi>${name || say("A set of deals")}</bdi></a>`)}
    </div>
  </section>`;
}

/**
 * @param {Standings} standings
 * @param {() => void} refresh
 */
const drawStandings = ({ title, set, players, deals, copy }, refresh) => html`
  <section class="panel">
    <h2>${set ? html`<a href=${set}><bdi>${inWords(title)}</bdi></a>` : inWords(title)}</h2>
    ${players.length ? drawPlayers(players, refresh) : html`<p>${say("No results yet. Friends share theirs in your chat, and you paste the chat here.")}</p>`}
    <p class="quiet">${say("A result earns 1 point, and 1 more for each player that it beats. Practice earns none.")}</p>
  </section>
  <div class="halves">
    <button class="pill primary wide" @click=${() => openPaste()}>${say("Paste the chat")}</button>
    ${players.length ? html`<button class="pill wide" @click=${() => openShare(() => [copy])}>${say("Copy as text")}</button>` : nothing}
  </div>
  ${deals.length ? drawDeals(deals) : nothing} ${drawSets()} ${drawUndoing(refresh)}
`;

/** Those of the deals that a friend has sent, or that two players of this device have played. */
async function contestedRecords() {
  const { records } = await load();
  const known = new Set(
    records.filter(({ moves, shared }) => moves || shared).map(({ deal }) => deal),
  );
  const all = records.concat(await housematesResults(null, ({ deal }) => known.has(deal)));
  const deals = new Set(all.filter(({ shared }) => shared).map(({ deal }) => deal));
  return all.filter(({ deal }) => deals.has(deal));
}

/**
 * @param {string} address
 * @returns {Screen}
 */
export function standingsScreen(address) {
  const scope = address.slice(STANDINGS.length) || "this-week";
  const found = asked(
    (signal) =>
      withStored(async () => {
        const route =
          scope === EVERYTHING
            ? null
            : await call("route_set", { link: SETS + scope, today: today() }, { signal });
        const records = await (route ? loadDeals(route.deals) : contestedRecords());
        const wanted = { link: route?.link ?? null, people: people(), today: today() };
        return call("standings", { ...wanted, records }, { signal });
      }),
    true,
  );
  const tabs = () =>
    html`<nav class="tabs scopes" aria-label=${say("Standings")}>
      ${Object.entries(TABS).map(
        ([name, label]) =>
          html`<a href=${STANDINGS + name} data-stays=${name} aria-current=${name === scope ? "page" : "false"}>${inWords(label)}</a>`,
      )}
    </nav>`;
  const table = () =>
    found.value ? drawStandings(found.value, found.refresh) : drawResultsToCome();
  return {
    title: () => say("Standings"),
    draw: () =>
      found.refusal
        ? drawRefusal(say("This link does not open a set"), found.refusal)
        : page(say("Standings"), html`<div class="group">${tabs()}${table()}</div>`),
    refresh: found.refresh,
    leave: found.leave,
  };
}
