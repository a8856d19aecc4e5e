// The daily code changes at the player's own midnight, so the server needs their time zone.

/**
 * Puts the browser's time zone in a cookie.
 * @returns {boolean} whether the page was made without it
 */
export function reportZone() {
  const cookie = `codebreaker_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
  const known = document.cookie.split("; ").includes(cookie);
  const site = /** @type {HTMLAnchorElement} */ (document.querySelector("a.wordmark")).pathname;
  const year = 365 * 24 * 60 * 60;
  document.cookie = `${cookie}; path=${site}; max-age=${year}; samesite=lax${location.protocol === "https:" ? "; secure" : ""}`;
  return !known;
}
