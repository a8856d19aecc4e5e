// Keeps each game's draft through a swap, a reload or a later visit. A browser may refuse storage, so memory comes first.

import { Draft } from "./draft.js";

/** @type {Map<string, Draft>} */
const drafts = new Map();

/**
 * @param {string} game
 * @param {number} places
 * @returns {Draft}
 */
export function take(game, places) {
  const stored = attempt(() => JSON.parse(localStorage.getItem(`draft:${game}`) ?? "{}"));
  return drafts.get(game) ?? Object.assign(new Draft(places), stored);
}

/**
 * @param {string} game
 * @param {Draft} draft
 */
export function keep(game, draft) {
  drafts.set(game, draft);
  attempt(() => localStorage.setItem(`draft:${game}`, JSON.stringify(draft)));
}

/** @param {string} game */
export function discard(game) {
  attempt(() => localStorage.removeItem(`draft:${game}`));
}

/** @param {() => unknown} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
