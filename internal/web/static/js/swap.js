// Sends forms without a page load, and swaps in the page that the server answers with.

import { announce, notify, refuse } from "./notice.js";

/** How long the network has to answer, in milliseconds. */
const timeout = 20_000;
/** How long a slow form may take before the player is told that it is under way. */
const briefWait = 400;
/** The same for a form that is expected to be quick. */
const longWait = 1000;

/** @type {(() => void)[]} called after each swap */
const mounts = [];
/** Counts the forms sent, so that a refresh never undoes a later one. */
let sent = 0;
/** @type {{form: HTMLFormElement, request: AbortController} | undefined} the form that is on its way */
let sending;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/**
 * Whether a form is on its way.
 * @param {HTMLFormElement} form
 */
export function isSending(form) {
  return sending?.form === form;
}

/**
 * Calls a function now, and again whenever the page's content has been swapped.
 * @param {() => void} mount
 */
export function onPage(mount) {
  mounts.push(mount);
  mount();
}

/**
 * Takes over the forms marked data-swap, and keeps a page that was left alone up to date.
 * One form goes at a time. A form marked data-slow, with what to say meanwhile, has no timeout and gives way to any other.
 */
export function watchForms() {
  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if ("swap" in form.dataset && !event.defaultPrevented) {
      event.preventDefault();
      if (!sending || (sending.form.dataset.slow && sending.form !== form)) {
        send(form, event.submitter);
      }
    }
  });
  const catchUp = () => !document.hidden && main.querySelector("[data-draft], [data-dated]") && refresh();
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("pageshow", (event) => event.persisted && catchUp());
}

/** Shows the page afresh if a move was made elsewhere, or if time has changed it. */
export async function refresh() {
  const before = sent;
  try {
    const { response, page } = await load(location.href);
    if (!response.ok || sent !== before || sending) {
      return;
    }
    if (moved(page)) {
      show(page, response);
      present();
    } else if (dated(page) !== dated(document)) {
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
 * @param {AbortSignal} [signal] in place of the timeout
 */
export async function load(url, body, signal) {
  if (!document.documentElement.classList.contains("offline")) {
    signal ??= AbortSignal.timeout(timeout);
  }
  try {
    const response = await fetch(url, { method: body ? "POST" : "GET", body, signal });
    const text = await response.text();
    const page = new DOMParser().parseFromString(text, "text/html");
    await loadAssets(page);
    return { response, text, page };
  } catch (cause) {
    throw new Error("The server is out of reach. Nothing is lost: try again.", { cause });
  }
}

/**
 * Loads the stylesheets and scripts that a page or a template has and this page lacks.
 * @param {ParentNode} page
 */
export function loadAssets(page) {
  const sheets = [...page.querySelectorAll("link[rel=stylesheet]")].filter((link) => ![...document.head.children].some((own) => own.isEqualNode(link)));
  // The modules of another version would start a second time. They wait for the next page load.
  const scripts = [...page.querySelectorAll("script")].filter(({ type, src }) => type === "module" && src.startsWith(new URL(".", import.meta.url).href));
  return Promise.allSettled([
    ...scripts.map(({ src }) => import(src)),
    ...sheets.map((link) => new Promise((settle) => {
      link.addEventListener("load", settle);
      link.addEventListener("error", settle);
      document.head.append(link);
    })),
  ]);
}

/**
 * The message of a page that refuses something.
 * @param {Document} page
 * @returns {Element | string}
 */
export function problem(page) {
  return page.querySelector("#problem, #notice.refusal") ?? "The server did not answer properly. Nothing is lost: try again.";
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
async function send(form, submitter) {
  const fields = new URLSearchParams([...new FormData(form, submitter)].map(([name, value]) => [name, String(value)]));
  const { slow } = form.dataset;
  const request = new AbortController();
  const busy = slow ? form : main;
  const [url, body] = form.method === "post" ? [form.action, fields] : [`${form.action}?${fields}`];
  sent++;
  sending?.request.abort();
  sending = { form, request };
  busy.ariaBusy = "true";
  const waiting = setTimeout(() => notify(slow ?? "One moment…"), slow ? briefWait : longWait);
  const reply = await load(url, body, slow ? request.signal : undefined).catch((/** @type {Error} */ error) => error);
  clearTimeout(waiting);
  busy.ariaBusy = null;
  if (request.signal.aborted) {
    return;
  }
  sending = undefined;
  if (reply instanceof Error) {
    refuse(reply.message);
  } else if (reply.page.getElementById("pegboard") && (reply.response.ok || moved(reply.page))) {
    show(reply.page, reply.response);
    present();
  } else {
    refuse(problem(reply.page));
  }
}

/**
 * Whether a page's board is further on than the one on show.
 * @param {Document} page
 */
function moved(page) {
  return page.getElementById("pegboard")?.dataset.progress !== document.getElementById("pegboard")?.dataset.progress;
}

/**
 * The part of a page that depends on the time.
 * @param {Document} page
 */
function dated(page) {
  return page.querySelector("[data-dated]")?.getAttribute("data-dated");
}

/**
 * @param {Document} page
 * @param {Response} response
 */
function show(page, response) {
  const next = /** @type {HTMLElement} */ (page.querySelector("main"));
  const focused = document.activeElement?.id ?? "";
  page.getElementById("pegboard")?.classList.toggle("fresh", moved(page));
  page.querySelectorAll("noscript").forEach((fallback) => fallback.remove());
  main.className = next.className;
  main.replaceChildren(...next.childNodes);
  if (!document.documentElement.classList.contains("boss")) {
    document.title = page.title;
  }
  if (response.redirected || new URL(response.url).pathname === location.pathname) {
    history.replaceState(null, "", response.url);
  }
  mounts.forEach((mount) => mount());
  document.getElementById(focused)?.focus({ preventScroll: true });
}

/** Brings the news on the board to the eye, the keyboard and the screen reader. */
function present() {
  /** @type {HTMLElement | null} */ (main.querySelector("[data-focus]"))?.focus({ preventScroll: true });
  main.querySelector(".fresh")?.scrollIntoView({ block: "nearest" });
  main.querySelector(".fresh .tray")?.scrollIntoView({ block: "nearest" });
  announce(main.querySelector("[data-announce]")?.textContent ?? "");
}
