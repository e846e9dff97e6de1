/**
 * Everyone's results on one deal, with their replays.
 *
 * @import { Action, DealResults, GameRecord } from "../../engine/boundary.js"
 * @import { Text } from "../../language/say.js"
 */

import { html, nothing } from "lit-html";
import { icon } from "../../boards/kit/icons.js";
import { call } from "../../engine/client.js";
import { commas, inWords, labelled, say } from "../../language/say.js";
import { people } from "../../storage/group.js";
import { loadDeals } from "../../storage/housemates.js";
import { scroller } from "../../ui/charts.js";
import { openDialog } from "../../ui/dialog.js";
import { drawSignKey, signOf } from "../../ui/help-sign.js";
import { asked } from "./page.js";
import { withStored } from "./results.js";

/**
 * @param {DealResults} results
 * @param {boolean} showsPoints
 * @param {(action: Action) => void} press
 */
const drawTable = ({ headings, rows }, showsPoints, press) => [
  scroller(html`<table class="standings">
    <thead>
      <tr>
        <th scope="col">${say("Player")}</th>
        ${headings.map((heading) => html`<th scope="col">${inWords(heading)}</th>`)}
        <th scope="col"><span class="unseen">${say("Replay")}</span></th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ({
          place,
          name,
          remark,
          figures,
          earned,
          is_own,
          replay,
        }) => html`<tr class=${is_own ? "own" : ""}>
          <th scope="row">
            <span class="place">${place}</span> <bdi>${inWords(name)}</bdi>
            <small>${commas(showsPoints && earned !== null && say("earns {number}", { number: earned }), remark)}</small>
          </th>
          ${figures.map((figure) => html`<td>${inWords(figure)}</td>`)}
          <td>
            ${replay ? html`<button class="round" aria-label=${labelled(say("Replay"), replay.label)} title=${signOf(replay)} data-helps=${signOf(replay)} @click=${() => press(replay)}>${icon("play")}</button>` : nothing}
          </td>
        </tr>`,
      )}
    </tbody>
  </table>`),
  rows.some(({ replay }) => replay?.helps) ? drawSignKey() : nothing,
];

/**
 * @param {Text} title
 * @param {string} link
 * @param {GameRecord | null} onScreen null in the standings, where it says what each result earns
 * @param {(action: Action, attempt: string | null) => void} press
 */
export function openDealResults(title, link, onScreen, press) {
  const found = asked((signal) =>
    withStored(async () => {
      const held = { on_screen: onScreen, records: await loadDeals([link]), people: people() };
      return call("deal_results", { link, ...held }, { signal });
    }),
  );
  openDialog(title, () => {
    const { value } = found;
    return value && drawTable(value, !onScreen, (action) => press(action, value.attempt));
  }).addEventListener("abort", found.leave);
}
