/** localStorage, whose writes are synchronous and so outlive a killed tab. It may be blocked. */

const PREFIX = "faceup:";

/**
 * @param {string} key
 * @returns {any} null if it is absent or unreadable
 */
export function readLocal(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null removes the key
 * @returns {boolean} whether it was written
 */
export function writeLocal(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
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
export function localKeysAfter(start) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length + start.length));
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
    if (event.key === PREFIX + key) onChange();
  });
}
