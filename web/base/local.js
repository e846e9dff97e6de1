/**
 * A player's part of localStorage, whose writes are synchronous and so outlive a killed tab. It may
 * be blocked.
 */
import { isOnRoster, player, storageName } from "./roster.js";

/** @type {(key: string, owner: number) => string} */
const fullKey = (key, owner) => `${storageName(owner)}:${key}`;

/**
 * @param {string} key
 * @returns {any} null if it is absent or unreadable
 */
export function readLocal(key, owner = player) {
  try {
    return JSON.parse(localStorage.getItem(fullKey(key, owner)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null removes the key
 * @returns {boolean} whether it was written
 */
export function writeLocal(key, value, owner = player) {
  try {
    if (value === null) localStorage.removeItem(fullKey(key, owner));
    else if (isOnRoster(owner)) localStorage.setItem(fullKey(key, owner), JSON.stringify(value));
    else return false;
    return true;
  } catch {
    return false;
  }
}

export const canWriteLocal = () => writeLocal("trial", 1) && writeLocal("trial", null);

/**
 * @param {string} start
 * @returns {string[]} what follows `start` in each key that begins with it
 */
export function localKeysAfter(start, owner = player) {
  const prefix = fullKey(start, owner);
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {() => void} onChange called when another tab writes the key
 */
export function watchLocal(key, onChange) {
  addEventListener("storage", (event) => {
    if (event.key === fullKey(key, player)) onChange();
  });
}
