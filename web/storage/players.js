/** Adding, changing and erasing the players of this device. A change of player loads the page again. */

import { HOME } from "../base/constants.js";
import { STORED_AS as LANGUAGE } from "../base/language-choice.js";
import { localKeysAfter, readLocal, writeLocal } from "../base/local.js";
import { changeRoster, giveTabTo, isOnRoster, player, ROSTER_KEY, roster } from "../base/roster.js";
import { say } from "../language/say.js";
import { deleteDatabase } from "./database.js";

export const isShared = () => roster().players.length > 1;

export const housemates = () => roster().players.filter((id) => id !== player);

/** @param {number} id */
const nicknameOf = (id) => String(readLocal("settings", id)?.nickname ?? "").trim();

/** @type {(one: string, other: string) => boolean} as the standings tell players apart */
export const isSameName = (one, other) =>
  one.normalize("NFKC").toLowerCase() === other.normalize("NFKC").toLowerCase();

/** @param {string} nickname */
export const playerNamed = (nickname) =>
  roster().players.find((id) => isSameName(nicknameOf(id), nickname));

/** @param {number} id whose nickname may have been cleared, or changed to another's */
export function nameOf(id) {
  const nickname = nicknameOf(id);
  return nickname && playerNamed(nickname) === id
    ? nickname
    : say("Player {number}", { number: roster().players.indexOf(id) + 1 });
}

/** @param {string} link */
function loadAt(link) {
  history.replaceState(null, "", link);
  scrollTo(0, 0); // Or else the browser would restore the old screen's place on the new one.
  location.reload();
}

/** @param {number} id */
export function switchTo(id, link = HOME) {
  giveTabTo(id);
  changeRoster({ chosen: id });
  loadAt(link);
}

/**
 * @param {number[]} others those who stay on the roster
 * @returns {number | null} a new player, who begins in this one's language, if storage allows
 */
function enrolBeside(others) {
  const id = roster().last + 1;
  if (!changeRoster({ players: [...others, id], last: id, chosen: id })) return null;
  writeLocal(LANGUAGE, readLocal(LANGUAGE), id);
  return id;
}

/**
 * @param {string} nickname
 * @param {string} [link] where they begin
 * @returns {boolean} false if storage is full or blocked
 */
export function addPlayer(nickname, link) {
  const id = enrolBeside(roster().players);
  if (!id) return false;
  writeLocal("settings", { nickname, changed: ["nickname"] }, id);
  switchTo(id, link);
  return true;
}

/** Erase this page's player. The last one makes way for a new one. */
export function erasePlayer() {
  // First, so that even full storage has room for the new roster.
  for (const key of localKeysAfter("")) if (key !== LANGUAGE) writeLocal(key, null);
  const others = housemates();
  if (others.length) changeRoster({ players: others, chosen: others[0] });
  else enrolBeside([]);
  // The others' last Home may name this player.
  for (const id of others) writeLocal("home", null, id);
  leaveErased();
}

/** Each tab of an erased player has it all removed again, since it may have written meanwhile. */
function leaveErased() {
  if (!isOnRoster(player)) changeRoster({ erased: [...roster().erased, player] });
  removeStorageOf(player);
  loadAt(HOME);
}

/** @param {number} id */
async function removeStorageOf(id) {
  for (const key of localKeysAfter("", id)) writeLocal(key, null, id);
  await deleteDatabase(id).then(
    () => changeRoster({ erased: roster().erased.filter((other) => other !== id) }),
    () => {}, // It is tried again at the next start.
  );
}

/** @param {() => void} onChange called when another tab adds or erases another player */
export function watchPlayers(onChange) {
  // If the site's data was cleared, so was the roster, and the number may be given out again.
  const leave = () => (player <= roster().last ? leaveErased() : loadAt(HOME));
  const check = () => isOnRoster(player) || leave();
  addEventListener("storage", ({ key }) => key === ROSTER_KEY && check() && onChange());
  // A tab that was frozen, or kept for Back, has heard nothing.
  addEventListener("pageshow", check);
  document.addEventListener("visibilitychange", check);
  roster().erased.forEach(removeStorageOf);
}
