import { html } from "lit-html";
import { site } from "../site.js";
import { openDialog } from "./dialog.js";
import { toast } from "./notices.js";

/**
 * The system's share sheet, else the clipboard, else the text to copy by hand.
 *
 * @param {string} link the part from "#"
 * @param {string} [words] to go before it
 */
export async function share(link, words = "") {
  const base = site.single ? site.baseUrl : location.origin + location.pathname;
  const address = base ? base + link : `Paste this into Face Up: ${link}`;
  const text = words ? `${words}\n${address}` : address;
  try {
    await navigator.share(base && !words ? { title: document.title, url: address } : { text });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copy(text, words ? "Result copied" : "Link copied");
  }
}

/**
 * @param {string} text
 * @param {string} confirmation
 */
export async function copy(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    openDialog(
      "Copy this",
      () => html`<textarea aria-label="Text to copy" rows="6" readonly .value=${text}></textarea>`,
    );
    document.querySelector("textarea")?.select();
  }
}
