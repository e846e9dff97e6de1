/**
 * What to say when the host does not send one of the site's files.
 *
 * @import { Phrase } from "../language/say.js"
 */
import { phrase } from "../language/say.js";

/** @param {string} url */
const fileName = (url) =>
  url.startsWith("data:") ? "faceup.html" : url.slice(url.lastIndexOf("/") + 1);

/** @param {string} url */
export const unreachable = (url) =>
  phrase("A part of the app could not be downloaded ({file}). Check the connection.", {
    file: fileName(url),
  });

/** @param {string} url */
export const altered = (url) =>
  phrase("The server sent {file} cut short or altered.", { file: fileName(url) });

/**
 * @param {string} url of a file that is not a page
 * @param {Response} response
 * @returns {Phrase | null} null if its headers show nothing wrong
 */
export function wrongAnswer(url, { ok, status, headers }) {
  const file = fileName(url);
  // Translators: {status} is an HTTP code, such as 404.
  if (!ok) return phrase("The server answered {status} for {file}.", { status, file });
  const isPage = headers.get("Content-Type")?.startsWith("text/html");
  return isPage ? phrase("The server sent a web page in place of {file}.", { file }) : null;
}
