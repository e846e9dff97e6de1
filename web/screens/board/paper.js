/**
 * What the browser's own Print gives of a board. It waits for nothing, and so costs nothing.
 *
 * @import { PageView } from "../../play/placeholder/view.js"
 */

import { site } from "../../engine/site.js";
import { cardsOf } from "../../play/placeholder/deal.js";
import { parseLink } from "../../play/placeholder/link.js";
import { viewOf } from "../../play/placeholder/view.js";
import { drawSheet } from "../paper/sheets.js";

/** @param {PageView} view */
export function drawOnPaper(view) {
  const link = view.shares.find(({ id }) => id === "deal")?.link ?? view.link;
  const parsed = parseLink(link, site);
  const dealt = parsed && viewOf(parsed, cardsOf(parsed)).board;
  // Only the engine's board has the points of each hand.
  const board = dealt
    ? { ...dealt, hands: Object(view.board).hands }
    : (view.paper.board ?? view.board);
  return drawSheet({ ...view, link, board });
}
