/**
 * The sets that the device has met, and the friends that the player has hidden or joined.
 *
 * @import { NamedSet, People } from "../engine/boundary.js"
 * @typedef {NamedSet & {isOnHome: boolean}} KeptSet
 * @typedef {{sets: KeptSet[], hidden: string[], joined: Record<string, string>}} Group
 */

import { isSetLink } from "../base/links.js";
import { readLocal, watchLocal, writeLocal } from "../base/local.js";
import { player } from "../base/roster.js";
import { isShared, nameOf } from "./players.js";
import { settings } from "./settings.js";

/** @type {(value: unknown) => value is string} */
const isText = (value) => typeof value === "string";

/**
 * @param {unknown} saved
 * @returns {Group} what is of the right type
 */
function fitting(saved) {
  const { sets, hidden, joined } = Object(saved);
  return {
    sets: [sets].flat().filter((one) => isText(one?.name) && isSetLink(String(one.link))),
    hidden: [hidden].flat().filter(isText),
    joined: Object.fromEntries(Object.entries({ ...joined }).filter(([, name]) => isText(name))),
  };
}

export const group = fitting(readLocal("group"));
watchLocal("group", () => Object.assign(group, fitting(readLocal("group"))));

/** @param {Partial<Group>} changes */
export const changeGroup = (changes) => writeLocal("group", Object.assign(group, changes));

/** @returns {People} */
export const people = () => ({
  nickname: isShared() ? nameOf(player) : settings.nickname,
  hidden: group.hidden,
  joined: group.joined,
});

/**
 * @param {NamedSet} set
 * @param {boolean} [isOnHome] as it was, unless given
 */
export function keepSet({ link, name }, isOnHome) {
  const kept = group.sets.find((one) => one.link === link);
  const others = group.sets.filter((one) => one !== kept);
  changeGroup({ sets: [{ link, name, isOnHome: isOnHome ?? Boolean(kept?.isOnHome) }, ...others] });
}

export const setsOnHome = () => group.sets.filter((one) => one.isOnHome).map((one) => one.link);

/** @param {string} link */
export const putAway = (link) =>
  changeGroup({
    sets: group.sets.map((one) => (one.link === link ? { ...one, isOnHome: false } : one)),
  });

/** @param {unknown} saved another device's. It adds to this one's, and undoes nothing */
export function adoptGroup(saved) {
  const { sets, hidden, joined } = fitting(saved);
  const isNew = (/** @type {KeptSet} */ { link }) => group.sets.every((one) => one.link !== link);
  changeGroup({
    sets: [...group.sets, ...sets.filter(isNew)],
    hidden: [...new Set([...group.hidden, ...hidden])],
    joined: { ...joined, ...group.joined },
  });
}
