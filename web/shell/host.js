/** What to say when the host does not send one of the site's files. */

/** @param {string} url */
const fileName = (url) =>
  url.startsWith("data:") ? "part of the page" : url.slice(url.lastIndexOf("/") + 1);

/** @param {string} url */
export const unreachable = (url) =>
  `A part of the app could not be downloaded (${fileName(url)}). Check the connection.`;

/** @param {string} url */
export const altered = (url) => `The server sent ${fileName(url)} cut short or altered.`;

/**
 * @param {string} url of a file that is not a page
 * @param {Response} response
 * @returns {string | null} null if its headers show nothing wrong
 */
export function wrongAnswer(url, { ok, status, headers }) {
  if (!ok) return `The server answered ${status} for ${fileName(url)}.`;
  const isPage = headers.get("Content-Type")?.startsWith("text/html");
  return isPage ? `The server sent a web page in place of ${fileName(url)}.` : null;
}
