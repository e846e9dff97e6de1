/** A game that is on show when a day begins, or is come back to then, offers today's deals once. */
import { readLocal, writeLocal } from "../storage/local.js";
import { today } from "./clock.js";
import { notify, withdraw } from "./notices.js";
import { go } from "./router.js";

/** Read before the router has noted this visit's. */
let lastPlace = readLocal("place");

/** @param {boolean} isInGame */
export function noteDay(isInGame) {
  const isNewDay = (readLocal("day") ?? today()) !== today();
  const isLeftOver = isInGame && lastPlace === location.hash && !location.hash.includes(today());
  lastPlace = location.hash;
  writeLocal("day", today());
  if (!isNewDay || !isLeftOver) return withdraw("day");
  const action = { label: "Today's deals", run: () => go("#/") };
  notify("day", { text: "It is a new day. This game keeps its own date.", action });
}
