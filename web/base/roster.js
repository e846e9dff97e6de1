/**
 * The players of this device, by number. Each has storage of their own, and a page belongs to one
 * of them from its load to its end, so nothing that it holds can reach another's.
 *
 * No number is used twice. Whatever is still written for an erased player, nobody reads it.
 *
 * @typedef {object} Roster
 * @property {number[]} players
 * @property {number} last the highest number so far
 * @property {number} chosen whose a new tab is
 * @property {number[]} erased those whose storage may not be gone yet
 */

export const ROSTER_KEY = "faceup-players";
const TAB_KEY = "faceup-player";
const FIRST = 1;
/** @type {Roster} */
const ALONE = { players: [FIRST], last: FIRST, chosen: FIRST, erased: [] };

/** @returns {Roster} */
export function roster() {
  try {
    return { ...ALONE, ...JSON.parse(localStorage.getItem(ROSTER_KEY) ?? "null") };
  } catch {
    return ALONE;
  }
}

/**
 * @param {Partial<Roster>} changes
 * @returns {boolean} false if storage is full or blocked
 */
export function changeRoster(changes) {
  try {
    localStorage.setItem(ROSTER_KEY, JSON.stringify({ ...roster(), ...changes }));
    return true;
  } catch {
    return false;
  }
}

/** @param {number} id */
export const isOnRoster = (id) => roster().players.includes(id);

/** @param {number} id whose this tab is from its next load on */
export const giveTabTo = (id) => sessionStorage.setItem(TAB_KEY, String(id));

function ownerOfTab() {
  const { chosen, players } = roster();
  const usual = isOnRoster(chosen) ? chosen : players[0];
  try {
    const before = Number(sessionStorage.getItem(TAB_KEY));
    const owner = isOnRoster(before) ? before : usual;
    giveTabTo(owner);
    return owner;
  } catch {
    return usual;
  }
}

export const player = ownerOfTab();

/** @param {number} id names their database, their keys and their channel between tabs */
export const storageName = (id) => (id === FIRST ? "faceup" : `faceup-${id}`);
