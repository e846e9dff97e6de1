/** @import { Screen } from "./kit/screen.js" */

import { today } from "../base/clock.js";
import { HOME, SET } from "../base/constants.js";
import { splitLink, withoutQuery } from "../base/links.js";
import { readLocal } from "../base/local.js";
import { baseGameOf, gameNamed } from "../engine/site.js";
import { dealLink } from "../storage/choices.js";
import { addressOf } from "../storage/recent-boards.js";
import { boardScreen } from "./board/screen.js";
import { calendarScreen } from "./calendar.js";
import { entryScreen } from "./entry/screen.js";
import { makingScreen } from "./group/making.js";
import { setScreen } from "./group/set.js";
import { standingsScreen } from "./group/standings.js";
import { helpScreen } from "./help.js";
import { homeScreen } from "./home.js";
import { drillScreen, learnScreen } from "./learn.js";
import { offerScreen } from "./moving/offer.js";
import { movingScreen } from "./moving/panel.js";
import { settingsScreen } from "./settings.js";
import { statisticsScreen } from "./statistics.js";

const ENCODED_SLASH = /%(25)?2f/gi;

/**
 * @param {string} hash
 * @returns {string | null} the dated link, if this is "#/game/today" or "#/game"
 */
export function dailyAt(hash) {
  const { game: id, source, query } = splitLink(hash);
  const game = gameNamed(id);
  const isUndated = game.id === id && (source === "" || source === "today");
  return isUndated ? dealLink(game, today(), new URLSearchParams(query)) : null;
}

/**
 * Any address that is not one of the page's own screens goes to the engine, as a deal's link.
 *
 * @param {string} hash
 * @returns {Screen}
 */
export function screenAt(hash) {
  const path = withoutQuery(hash).replace(ENCODED_SLASH, "/");
  const [place = "", gameName, month] = path.replace(/^#\/?/, "").split("/");
  const game = gameNamed(gameName);
  switch (place.toLowerCase()) {
    case "":
      return homeScreen();
    case "calendar":
      return calendarScreen(game, month ?? today().slice(0, 7));
    case "statistics":
      return statisticsScreen();
    case "help":
      return helpScreen(game);
    case "settings":
      return settingsScreen();
    case "move":
      return gameName ? offerScreen(path) : movingScreen();
    case "learn":
      return learnScreen(baseGameOf(game));
    case "drill":
      return drillScreen(baseGameOf(game));
    case "enter":
      return entryScreen(game);
    case SET:
      return setScreen(hash);
    case "new-set":
      return makingScreen(game);
    case "standings":
      return standingsScreen(hash);
    default:
      return boardScreen(hash);
  }
}

/** A bare address, as from the home screen's icon, goes back to a game left unfinished. */
export function resumeLastBoard() {
  const last = readLocal("board");
  const record = last?.record;
  const left = readLocal("place");
  const isGoing = record?.moves && !record.ended && record.status !== "resigned";
  if (location.hash || !isGoing || left !== addressOf(last)) return;
  history.replaceState(null, "", HOME);
  history.pushState(null, "", left);
}
