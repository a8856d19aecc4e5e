// Where this copy of the game is, for the worker and for the page that installs it.

export const folder = new URL(".", location.href).href;

/** The name of the cache and of the database. Stored games are found by it, so it must never change. */
export const storageName = `codebreaker ${new URL(folder).pathname}`;

/**
 * Whether an address is one that web.Base makes. Any other in the folder may be another site's, or another copy's.
 * @param {string} address
 */
export function isOwn(address) {
  return address.startsWith(folder) && /^((index\.html)?($|[?#])|%2F|static\/)/.test(address.slice(folder.length));
}
