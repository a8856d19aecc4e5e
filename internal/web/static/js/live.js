// Keeps the parts of a page marked data-live up to date. It polls, so any server of several can answer.
// They come from the page's own address, or from that of the link #live-source, which is cheaper to ask for.

import { load, refresh } from "./swap.js";

const interval = 3000; // milliseconds

/** Counts the requests made, so that a slow answer never replaces a later one. */
let asked = 0;
/** @type {ReturnType<typeof setTimeout>} */
let timer = setTimeout(update, interval);

/** @param {Document} page */
const sourceOf = (page) => /** @type {HTMLAnchorElement | null} */ (page.getElementById("live-source"));

async function update() {
  clearTimeout(timer);
  if (document.hidden || !document.querySelector("[data-live]")) {
    return;
  }
  const request = ++asked;
  const source = sourceOf(document);
  const answer = await load(source?.href ?? location.href).catch(() => undefined);
  if (request !== asked) {
    return;
  }
  if (answer?.response.status === 404) {
    location.reload(); // it was deleted, and the page will say so
    return;
  }
  const onward = answer?.page.querySelector("[data-follow]")?.getAttribute("href");
  if (onward && !document.querySelector("[data-follow]")) {
    location.assign(onward); // the next round has been started from elsewhere
    return;
  }
  const current = () => sourceOf(document) === source; // or else a move has swapped in a page that may be newer than the answer
  if (answer?.response.ok && current()) {
    const news = newsOf(document);
    if (source && (sourceOf(answer.page)?.dataset.status !== source.dataset.status || newsOf(answer.page) !== news)) {
      await refresh(); // the game or its round has been ended from elsewhere
    }
    if (current()) {
      replaceLiveParts(answer.page);
    }
    if (newsOf(document) !== news) {
      document.querySelector("[data-news]")?.parentElement?.scrollIntoView({ block: "nearest" });
    }
  }
  document.getElementById("offline")?.toggleAttribute("hidden", answer?.response.ok === true);
  timer = setTimeout(update, interval);
}

/**
 * The text that is to be brought into view when it changes.
 * @param {Document} page
 */
function newsOf(page) {
  return page.querySelector("[data-news]")?.textContent;
}

/**
 * Replaces only what has changed, and keeps the focus. A part that is live no longer is replaced one last time.
 * @param {Document} page
 */
function replaceLiveParts(page) {
  const focused = document.activeElement?.id ?? "";
  for (const part of document.querySelectorAll("[data-live]")) {
    const next = page.getElementById(part.id);
    if (next && content(next) !== content(part)) {
      part.replaceChildren(...next.childNodes);
    }
    part.toggleAttribute("data-live", next?.hasAttribute("data-live") ?? true);
  }
  document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * A part's HTML, apart from which of its folds are open.
 * @param {Element} part
 */
function content(part) {
  return part.innerHTML.replaceAll(' open=""', "");
}

document.addEventListener("visibilitychange", update);

// The search narrows the list as it is typed.
document.getElementById("find")?.addEventListener("input", ({ target }) => {
  const address = new URL(location.href);
  address.searchParams.set("find", /** @type {HTMLInputElement} */ (target).value);
  history.replaceState(null, "", address);
  update();
});
