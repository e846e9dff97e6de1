import { inWords, pluralPhrase } from "../language/say.js";

/** @param {number} days */
export const streakLength = (days) =>
  inWords(pluralPhrase("{count}-day streak", "{count}-day streak", days));
