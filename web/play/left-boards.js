/** Boards that were left before the engine could open them. What was done on them still counts. */
import { engineEvents } from "../engine/life.js";
import { draftAddresses, draftAt, upgradeHeldMove } from "../storage/drafts.js";
import { Attempt } from "./attempt.js";
import { addressFor } from "./early.js";

let opening = Promise.resolve();

/** The board on screen waits for this, since cards that were seen elsewhere bear on its result. */
export const whenLeftBoardsAreStored = () => opening;

async function storeLeftBoards() {
  for (const address of draftAddresses()) {
    const link = draftAt(address)?.link;
    if (!link || address === addressFor(location.hash)) continue;
    const attempt = new Attempt(link, () => {});
    attempt.close();
    // A link that is refused has no game to keep, and a lost engine leaves the draft to the next.
    await attempt.open({}).catch(() => {});
  }
}

export function watchLeftBoards() {
  upgradeHeldMove();
  engineEvents.addEventListener("ready", () => {
    opening = opening.then(storeLeftBoards);
  });
}
