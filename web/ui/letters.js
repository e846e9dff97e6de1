/**
 * The letter of a key, in capitals. On a layout of another alphabet, that is the Latin letter which
 * is printed beside its own.
 *
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  const isForeign = /^\P{ASCII}+$/u.test(key);
  return isForeign ? code.replace(/^Key|^Digit/, "") : key.toUpperCase();
}
