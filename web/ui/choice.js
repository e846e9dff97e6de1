/** @import { Text } from "../language/say.js" */
import { html, nothing } from "lit-html";
import { inWords } from "../language/say.js";

/**
 * One of a few, as radio buttons.
 *
 * @param {Text} legend
 * @param {Record<string, Text>} labels by value
 * @param {string} chosen
 * @param {(value: string) => void} choose
 * @param {Text} [detail]
 */
export const choice = (legend, labels, chosen, choose, detail) =>
  html`<fieldset class="choice">
    <legend>${inWords(legend)}</legend>
    ${Object.entries(labels).map(
      ([value, label]) => html`<label>
        <input type="radio" name=${inWords(legend)} .checked=${value === chosen} @change=${() => choose(value)} />
        <span>${inWords(label)}</span>
      </label>`,
    )}
    ${detail ? html`<p class="quiet">${inWords(detail)}</p>` : nothing}
  </fieldset>`;

/**
 * More than two would take a second line, and so are a list that drops down.
 *
 * @type {typeof choice}
 */
export const choiceInOneLine = (legend, labels, chosen, choose) =>
  Object.keys(labels).length <= 2
    ? choice(legend, labels, chosen, choose)
    : html`<fieldset class="choice">
        <legend>${inWords(legend)}</legend>
        <select aria-label=${inWords(legend)} @change=${(/** @type {{target: HTMLSelectElement}} */ { target }) => choose(target.value)}>
          ${Object.entries(labels).map(([value, label]) => html`<option value=${value} .selected=${value === chosen}>${inWords(label)}</option>`)}
        </select>
      </fieldset>`;
