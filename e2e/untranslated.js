// Logs an error for each Latin word that the page shows or says, however briefly.
{
  // The app's name, what the player typed, cards as they are typed, addresses and packed games.
  const KEPT =
    /Face Up|Maximiliana Wolfesch|\bzz\b|faceup-games-|-end\b|\b[\dAJQKT][CDHS]\b|(http:|#\/)\S+|[\w-]+\.(bin|js|json)/g;
  const SPOKEN = ["aria-label", "aria-description", "title", "placeholder", "data-thinking"];
  const logged = new Set();
  const check = (text) => {
    if (!/[a-z]{2}|[{}]/i.test(text.replace(KEPT, "")) || logged.has(text)) return;
    logged.add(text);
    console.error(`untranslated: ${text}`);
  };
  const look = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return check(node.data);
    if (!node.matches?.(":not(script, style, noscript, option[lang])")) return;
    for (const name of SPOKEN) check(node.getAttribute(name) ?? "");
    node.childNodes.forEach(look);
  };
  const watched = { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN };
  new MutationObserver(() => look(document.documentElement)).observe(document, watched);
}
