/**
 * Written into the page itself, so that it runs when the page's script or style has not come. It
 * says why, and loads the page again once the host sends them.
 *
 * @import { Text } from "./language/say.js"
 */

import { unreachable, wrongAnswer } from "./base/host.js";
import { loadLanguage, readChoice } from "./base/language-choice.js";
import { pauseAfter } from "./base/pause.js";
import { phrase, say, sentences } from "./language/say.js";

/** Such a frame has no origin, so it may start no worker. */
const SANDBOXED = phrase('The page around it has put it in a frame without "allow-same-origin".');

/** @param {HTMLLinkElement} link */
function hasRules(link) {
  try {
    return Boolean(link.sheet?.cssRules.length);
  } catch {
    return false;
  }
}

function missingFiles() {
  const script = /** @type {HTMLScriptElement} */ (document.getElementById("script"));
  const style = /** @type {HTMLLinkElement} */ (document.getElementById("style"));
  return [
    ...(document.getElementById("unstarted") ? [script.src] : []),
    ...(hasRules(style) ? [] : [style.href]),
  ];
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 * @returns {Promise<{text?: string, problem?: Text}>}
 */
async function look(url, cache) {
  try {
    const response = await fetch(url, { cache });
    const problem = wrongAnswer(url, response);
    return problem ? { problem } : { text: await response.text() };
  } catch {
    return { problem: unreachable(url) };
  }
}

const retryButton = () =>
  Object.assign(document.createElement("button"), {
    textContent: say("Retry"),
    onclick: () => location.reload(),
  });

const wayOut = () =>
  Object.assign(document.createElement("a"), {
    textContent: say("Open in its own tab"),
    href: location.href,
    target: "_blank",
  });

/**
 * @param {Text} cause
 * @param {() => HTMLElement} makeRemedy
 */
async function explain(cause, makeRemedy = retryButton) {
  readChoice();
  // If the catalogue is out of reach too, English will do.
  await loadLanguage().catch(() => {});
  const remedy = makeRemedy();
  const [notice, text] = ["aside", "p"].map((tag) => document.createElement(tag));
  Object.assign(notice, { id: "guard", className: "notice" }).append(text, remedy);
  text.setAttribute("role", "alert");
  text.textContent = sentences(
    say("Face Up could not load."),
    cause,
    say("Your saved games are untouched."),
  );
  remedy.className = "pill";
  document.getElementById("guard")?.remove();
  document.body.prepend(notice);
  document.documentElement.dataset.engine = "failed";
}

/** @param {string[]} urls */
async function mend(urls) {
  const lookAtAll = (/** @type {RequestCache} */ cache) =>
    Promise.all(urls.map((url) => look(url, cache)));
  const had = await lookAtAll("force-cache");
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  for (let failures = 1; ; failures++) {
    const sent = await lookAtAll("reload");
    const problem = sent.find((file) => file.problem)?.problem;
    if (problem) {
      explain(problem);
      await pauseAfter(failures);
      continue;
    }
    // To reload for the same files a second time would be to reload for ever.
    const isNews = failures > 1 || sent.some((file, index) => file.text !== had[index].text);
    if (isNews || visit?.type !== "reload") return location.reload();
    return explain(
      phrase("Its files arrived, but this browser could not run them. It may be too old."),
    );
  }
}

addEventListener("load", () => {
  if (origin === "null" && location.protocol !== "file:") return explain(SANDBOXED, wayOut);
  const urls = missingFiles();
  if (urls.length) mend(urls);
});
