// Keeps the parts of a page marked data-live up to date. It polls, so any server of several can answer.

import { load } from "./swap.js";

const interval = 3000; // milliseconds

/** Counts the requests made, so that a slow answer never replaces a later one. */
let asked = 0;
/** @type {ReturnType<typeof setTimeout>} */
let timer = setTimeout(update, interval);

async function update() {
  clearTimeout(timer);
  if (document.hidden) {
    return;
  }
  const request = ++asked;
  const answer = await load(location.href).catch(() => undefined);
  if (request !== asked) {
    return;
  }
  if (answer?.response.status === 404) {
    location.reload(); // it was deleted, and the page will say so
    return;
  }
  if (answer?.response.ok) {
    replaceLiveParts(answer.page);
  }
  document.getElementById("offline")?.toggleAttribute("hidden", answer?.response.ok === true);
  timer = setTimeout(update, interval);
}

/**
 * Replaces only what has changed, and keeps the focus.
 * @param {Document} page
 */
function replaceLiveParts(page) {
  const focused = document.activeElement?.id ?? "";
  for (const part of document.querySelectorAll("[data-live]")) {
    const next = page.getElementById(part.id);
    if (next && next.innerHTML !== part.innerHTML) {
      part.replaceChildren(...next.childNodes);
    }
  }
  document.getElementById(focused)?.focus({ preventScroll: true });
}

document.addEventListener("visibilitychange", update);

// The search narrows the list as it is typed.
document.getElementById("find")?.addEventListener("input", ({ target }) => {
  const address = new URL(location.href);
  address.searchParams.set("find", /** @type {HTMLInputElement} */ (target).value);
  history.replaceState(null, "", address);
  update();
});
