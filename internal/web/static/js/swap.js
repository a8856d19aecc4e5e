// Sends forms without a page load, and swaps in the page that the server answers with.

import { announce, refuse, shake } from "./say.js";

const patience = 20_000; // milliseconds

/** Called after each swap. */
let swapped = () => {};
/** Counts the forms sent, so that a refresh never undoes a later one. */
let sent = 0;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** Whether a form is on its way. */
export function busy() {
  return main.ariaBusy === "true";
}

/**
 * Takes over the forms marked data-swap, and keeps a page that was left alone up to date.
 * @param {() => void} afterSwap
 */
export function watchForms(afterSwap) {
  swapped = afterSwap;
  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if ("swap" in form.dataset && !event.defaultPrevented) {
      event.preventDefault();
      if (!busy()) {
        send(form, event.submitter);
      }
    }
  });
  const catchUp = () => !document.hidden && main.querySelector("[data-draft], [data-dated]") && refresh();
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("pageshow", (event) => event.persisted && catchUp());
}

/** Shows the page afresh if a move was made elsewhere, or if it depends on the date. */
export async function refresh() {
  const before = sent;
  try {
    const { response, page } = await load(location.href);
    if (response.ok && sent === before && !busy() && (moved(page) || page.querySelector("[data-dated]"))) {
      show(page, response);
    }
  } catch {
    // The page stays as it is, and the next move will say that the server is out of reach.
  }
}

/**
 * Asks the server for something. It throws a message fit to show if there is no answer.
 * @param {string} url
 * @param {URLSearchParams} [body] to post
 */
export async function load(url, body) {
  try {
    const response = await fetch(url, { method: body ? "POST" : "GET", body, signal: AbortSignal.timeout(patience) });
    const text = await response.text();
    return { response, text, page: new DOMParser().parseFromString(text, "text/html") };
  } catch (cause) {
    throw new Error("The server is out of reach. Nothing is lost: try again.", { cause });
  }
}

/**
 * The message on an error page.
 * @param {Document} page
 */
export function problem(page) {
  return page.getElementById("problem")?.textContent ?? "The server did not answer properly. Nothing is lost: try again.";
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
async function send(form, submitter) {
  const fields = new URLSearchParams([...new FormData(form, submitter)].map(([name, value]) => [name, String(value)]));
  sent++;
  main.ariaBusy = "true";
  try {
    const { response, page } = await (form.method === "post" ? load(form.action, fields) : load(`${form.action}?${fields}`));
    if (!page.getElementById("board")) {
      throw new Error(problem(page));
    }
    show(page, response);
  } catch (error) {
    refuse(/** @type {Error} */ (error).message);
  } finally {
    main.ariaBusy = null;
  }
}

/**
 * Whether a page's board is further on than the one on show.
 * @param {Document} page
 */
function moved(page) {
  return page.getElementById("board")?.dataset.progress !== document.getElementById("board")?.dataset.progress;
}

/**
 * @param {Document} page
 * @param {Response} response
 */
function show(page, response) {
  const next = /** @type {HTMLElement} */ (page.querySelector("main"));
  const focused = document.activeElement?.id ?? "";
  page.getElementById("board")?.classList.toggle("fresh", moved(page));
  page.querySelectorAll("noscript").forEach((fallback) => fallback.remove());
  main.className = next.className;
  main.replaceChildren(...next.childNodes);
  main.ariaBusy = null;
  if (!document.documentElement.classList.contains("boss")) {
    document.title = page.title;
  }
  if (response.redirected) {
    history.replaceState(null, "", response.url);
  }
  swapped();

  const focus = /** @type {HTMLElement | null} */ (main.querySelector("[data-focus]"));
  (focus ?? document.getElementById(focused))?.focus({ preventScroll: true });
  if (focus) {
    document.getElementById("board")?.scrollIntoView({ block: "nearest" });
  }
  announce(main.querySelector("[data-announce]")?.textContent ?? "");
  if (!response.ok) {
    shake();
  }
}
