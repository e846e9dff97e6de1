/** Which of the languages on offer suits one that a browser or a link asks for. */

/** Such as 419, Latin America. It is for the countries that have no catalogue of their own. */
const MANY_COUNTRIES = /^\d+$/;

/**
 * With its likely script and region: zh-TW is zh-Hant-TW.
 *
 * @param {unknown} tag
 */
function inFull(tag) {
  try {
    return new Intl.Locale(String(tag)).maximize();
  } catch {
    return null;
  }
}

/**
 * The same language, at best in the same script, and then for the same region.
 *
 * @param {unknown} wish such as "de-AT", or a system's own "de_AT.UTF-8"
 * @param {string[]} tags of two that suit as well, the first is taken
 */
export function bestFor(wish, tags) {
  const asked = inFull(String(wish).split(/[.@]/)[0].replaceAll("_", "-"));
  /** @type {(tag: string) => number} */
  function fit(tag) {
    const offered = inFull(tag);
    if (!asked || offered?.language !== asked.language) return 0;
    if (tag === wish) return 5;
    if (offered.script !== asked.script) return 1;
    if (offered.region === asked.region) return 4;
    return MANY_COUNTRIES.test(String(offered.region)) ? 3 : 2;
  }
  const fits = tags.map(fit);
  return tags[fits.indexOf(Math.max(1, ...fits))];
}

/**
 * Whether the dates of one can stand among the words of the other.
 *
 * @param {string} wish
 * @param {string} tag
 */
export function isWrittenLike(wish, tag) {
  const [asked, offered] = [inFull(wish), inFull(tag)];
  return asked?.language === offered?.language && asked?.script === offered?.script;
}
