// The service worker: it installs a release, and has the Go program answer in place of a server.

import { download, prune } from "./download.js";
import { folder, isOwn, storageName } from "./folder.js";
import { explain } from "./problems.js";
import { startProgram } from "./program.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** More than the program takes, so that it refuses a larger file without reading it all. */
const maxBody = 40 << 20;

/** How long a new request may keep the coach waiting, and how often a page hears that the coach is thinking. In milliseconds. */
const headStart = 250;
const thinkingInterval = 500;

// A browser may end this after a minute. So the page does a first visit's download, and an update goes on at each page load.
worker.addEventListener("install", (event) => event.waitUntil(Promise.resolve(worker.registration.active && download())));

worker.addEventListener("activate", (event) => event.waitUntil(Promise.all([prune(), caches.delete(storageName), worker.clients.claim()])));

// Any message keeps the browser from stopping the worker for a while.
worker.addEventListener("message", (event) => event.waitUntil(event.data === "take over" ? takeOver(event.source) : program()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (isOwn(request.url) && !request.destination.endsWith("frame")) { // a frame gets index.html, which offers a new tab
    event.respondWith(request.mode === "navigate" ? navigate(request) : respond(request));
  }
});

/** @type {Promise<import("./program.js").Program> | undefined} */
let running;

/** Gives the program, and starts it if it has not been started or has failed. */
function program() {
  running = running?.then((last) => (last.usable() ? last : startProgram()), startProgram) ?? startProgram();
  return running;
}

/** @type {Map<string, Response>} the pages that answer forms, by address, until the browser follows the redirect to them */
const formAnswers = new Map();

/**
 * Answers a page load. A form's answer is shown at the address of the page that had the form, or a forced reload would post it to the host.
 * @param {Request} request
 */
async function navigate(request) {
  const isForm = request.method === "POST";
  const address = request.url.split("#")[0];
  const kept = formAnswers.get(address);
  if (!isForm && kept) {
    formAnswers.delete(address);
    return kept;
  }
  if (!isForm && address === folder && await mayUpgrade()) { // the home page has nothing to interrupt
    return upgradePage();
  }
  const response = await respond(request);
  if (!isForm || response.headers.has("Location")) {
    return response;
  }
  const back = isOwn(request.referrer) ? request.referrer : folder;
  formAnswers.set(back, response);
  return Response.redirect(back, 303);
}

/** @param {Request} request */
async function respond(request) {
  try {
    const answer = await ask(request);
    return answer.headers.Location
      ? Response.redirect(new URL(answer.headers.Location, folder), answer.status)
      : new Response(answer.body.length > 0 ? answer.body : null, answer);
  } catch (error) {
    const message = explain(error).replace(/[&<]/g, (special) => `&#${special.charCodeAt(0)};`);
    return plainPage(503, `<h1>That did not work</h1><p id="problem">${message}</p><p><a href="">Try again</a> · <a href="./">Home</a></p>`);
  }
}

/** @type {Set<Promise<unknown>>} the requests that go ahead of the coach, each until it is answered or has had its head start */
const urgent = new Set();

/** @param {Request} request */
async function ask(request) {
  const { method } = request;
  const address = request.url.slice(folder.length - 1).split("#")[0];
  const type = request.headers.get("Content-Type") ?? "";
  const body = new Uint8Array(method === "POST" ? await (await request.blob()).slice(0, maxBody).arrayBuffer() : []);
  const { ask: askProgram } = await program();
  const began = performance.now();
  let told = began;
  let release = () => {};
  const turn = new Promise((resolve) => (release = () => resolve(urgent.delete(turn))));
  urgent.add(turn);
  setTimeout(release, headStart);

  async function pause() {
    release();
    if (performance.now() - told > thinkingInterval) {
      told = performance.now();
      tellThinking(told - began);
    }
    await nextTask();
    await Promise.all(urgent);
  }
  try {
    return await askProgram({ method, address, type, body, cookie: zoneCookie, pause });
  } finally {
    release();
    if (told > began) {
      tellThinking(0);
    }
  }
}

const zoneCookie = `codebreaker_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;

/** Waits for the events that have arrived. A timer would wait 4 ms longer. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

let upgradeTried = false;

/** Whether a new release is waiting, and the game seems to be in one tab. Otherwise it waits until the game's last page is closed. */
async function mayUpgrade() {
  const tried = upgradeTried;
  upgradeTried = Boolean(worker.registration.waiting) && (await pages()).length <= 1;
  return upgradeTried && !tried;
}

/**
 * Makes this release the active one, unless another tab is open. Only now can they be counted: a new tab has no page until it is answered.
 * @param {ExtendableMessageEvent["source"]} page
 */
async function takeOver(page) {
  return (await pages()).length > 1 ? page?.postMessage("not now") : worker.skipWaiting();
}

/**
 * A page that lets the new release take over, and then loads itself from that. It asks for nothing, not even an icon,
 * since Chromium waits for this worker to be idle. If that takes too long, this release carries on.
 */
function upgradePage() {
  return plainPage(200, `<p>Updating the game…</p><script>
    setTimeout(() => location.reload(), 10000);
    navigator.serviceWorker.oncontrollerchange = navigator.serviceWorker.onmessage = () => location.reload();
    navigator.serviceWorker.ready.then(({ waiting }) => waiting ? waiting.postMessage("take over") : location.reload());
  </script>`);
}

/**
 * A page that needs nothing of the program.
 * @param {number} status
 * @param {string} content
 */
function plainPage(status, content) {
  const page = `<!doctype html><html lang="en-GB"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
    <title>Codebreaker</title><link rel="icon" href="data:,">
    <body style="font: 1.1rem/1.5 system-ui; max-width: 30rem; margin: 20vh auto; padding: 1rem">${content}`;
  return new Response(page, { status, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** The open pages of this copy of the game. */
async function pages() {
  return (await worker.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => isOwn(url));
}

/** @param {number} elapsed milliseconds, or 0 once the coach has finished */
async function tellThinking(elapsed) {
  (await pages()).forEach((page) => page.postMessage(elapsed));
}
