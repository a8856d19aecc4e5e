// Keeps each game's draft through a swap, a reload or a later visit. All tabs share it, so none undoes another's notes.

/** @type {Map<string, string>} the drafts of a browser that refuses storage */
const memory = new Map();

/** Starts every key. It has the site's folder, since copies in two folders of one host share their storage. */
const prefix = `draft:${/** @type {HTMLAnchorElement} */ (document.querySelector("a.wordmark")).pathname.slice(1)}`;

/**
 * @param {string} game
 * @returns {object} the fields of its draft, if it has one
 */
export function loadDraft(game) {
  return attempt(() => JSON.parse(memory.get(game) ?? localStorage.getItem(prefix + game) ?? "{}")) ?? {};
}

/**
 * @param {string} game
 * @param {import("./draft.js").Draft} draft
 */
export function saveDraft(game, draft) {
  memory.set(game, JSON.stringify(draft));
  attempt(() => {
    localStorage.setItem(prefix + game, JSON.stringify(draft));
    memory.delete(game);
  });
}

/** @param {string} game */
export function removeDraft(game) {
  attempt(() => localStorage.removeItem(prefix + game));
}

/** Removes every draft if the page says so. Clear-Site-Data does the same, but only over HTTPS. */
export function forgetDrafts() {
  if (document.querySelector("[data-forget]")) {
    attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix)).forEach((key) => localStorage.removeItem(key)));
  }
}

/**
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
