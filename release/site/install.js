// Downloads the game and installs its worker. It is part of index.html, which is shown only until there is one,
// after a forced reload, and in a frame.

import { download } from "../../internal/offline/worker/download.js";
import { folder, isOwn } from "../../internal/offline/worker/folder.js";
import { explain, notDownloaded, Problem, storageProblem } from "../../internal/offline/worker/problems.js";

/** What is coming, by the first part of a shared page's path. */
const headings = new Map([
  ["with", "Someone has sent you a code to crack"],
  ["daily", "The daily code is on its way"],
  ["puzzles", "The puzzles are on their way"],
  ["ladder", "The ladder is on its way"],
  ["teachers", "The page for teachers is on its way"],
  ["learn", "The lessons are on their way"],
]);

const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const note = find("#installing");
const text = find("#installing span");
const sharedPage = /^\?(?:\/|%2F)([a-z]*)/i.exec(location.search)?.[1];
/** @type {SubmitEvent | undefined} the form that was sent too soon */
let held;
const holding = new AbortController();

if (sharedPage) {
  find("#coming h1").textContent = document.title = headings.get(sharedPage) ?? "Your page is on its way";
  find("#coming").hidden = false;
}
if (!isOwn(location.href)) {
  location.replace(folder); // the host sent this page for an address that it does not know
} else if (top !== self) {
  // In a frame, a browser keeps the games apart from the player's own, or not at all.
  find("#coming").hidden = find("#new-tab").hidden = false;
  find("#coming p").hidden = true;
} else {
  note.hidden = false;
  addEventListener("submit", hold, { capture: true, signal: holding.signal });
  install().catch((error) => {
    text.textContent = explain(error);
    note.classList.add("failed");
  });
}

/** @param {SubmitEvent} event */
function hold(event) {
  event.preventDefault();
  held = event;
  if (!note.classList.contains("failed")) {
    text.textContent = "Your game will start as soon as it has loaded…";
  }
}

async function install() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) {
    throw new Problem(isSecureContext ? storageProblem() : "This game needs an address that starts with https.");
  }
  // WebKit loses a worker's statechange events, so this waits for the worker to claim the page.
  const claimed = new Promise((resolve) => (serviceWorker.oncontrollerchange = resolve));
  const registration = await serviceWorker.getRegistration();
  const wasInstalled = registration?.scope === folder && registration.active;
  if (!wasInstalled) {
    if (await isUnknownFolder()) {
      return location.replace("../");
    }
    await download((fraction) => find("#installing progress").setAttribute("value", String(fraction)));
    await serviceWorker.register("worker.js").catch(notDownloaded);
    await claimed;
  }
  holding.abort();
  if (held) {
    /** @type {HTMLFormElement} */ (held.target).requestSubmit(held.submitter);
  } else if (wasInstalled || sharedPage || !(await fetch(folder)).ok) { // the last has the worker say what is wrong
    location.reload();
  } else {
    text.textContent = "Ready to play, even with no network. Your games stay on this device.";
    note.classList.add("ready");
  }
}

/** Whether the host has no such folder, and sends this page for everything in it. */
async function isUnknownFolder() {
  const { ok, headers } = await fetch("worker.js", { method: "HEAD" }).catch(notDownloaded);
  return ok && headers.get("Content-Type")?.startsWith("text/html") && location.pathname !== "/";
}
