import { build } from "../base/build.js";

/** @type {typeof import("./qr-library.js") | undefined} once it has loaded */
export let qr;
let loads = 0;

/**
 * A browser remembers an address that failed to import, so each try has its own.
 *
 * @returns {Promise<boolean>} whether it has come
 */
export async function loadCodes() {
  qr ??= await import(`${new URL(build.qr, location.href)}#${loads++}`).catch(() => undefined);
  return Boolean(qr);
}
