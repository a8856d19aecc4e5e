// The service worker: it installs a release, and has the Go program answer in place of a server.

import { download, prune } from "./files.js";
import { explain } from "./problems.js";
import { startProgram } from "./program.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;
/** The name of the cache and of the database. Stored games are found by it, so it must never change. */
const storageName = `codebreaker ${new URL(folder).pathname}`;
/** The addresses of address.go. Any other in the folder may be another site's, or another copy's. */
const ownAddress = /^((index\.html)?($|[?#])|%2F|static\/)/;

/** More than the program takes, so that it refuses a larger file without reading it all. */
const maxBody = 40 << 20;

/** How long a new request may keep the coach waiting, and how often a page hears that the coach is thinking. In milliseconds. */
const headStart = 250;
const thinkingInterval = 500;

worker.addEventListener("install", (event) => event.waitUntil(reportFailure(download(storageName, (loaded) => tellPages({ loaded })))));

worker.addEventListener("activate", (event) => event.waitUntil(reportFailure(activate())));

// Any message keeps the browser from stopping the worker for a while.
worker.addEventListener("message", (event) => event.waitUntil(event.data === "take over" ? worker.skipWaiting() : program()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.url.startsWith(folder) && ownAddress.test(request.url.slice(folder.length))) {
    event.respondWith(respond(request).catch(problemPage));
  }
});

async function activate() {
  await prune(storageName);
  await program();
  await worker.clients.claim();
}

/** @type {Promise<import("./program.js").Program> | undefined} */
let running;

/** Gives the program, and starts it if it has not been started or has failed. */
function program() {
  const start = () => startProgram(folder, storageName);
  running = running?.then((last) => (last.usable() ? last : start()), start) ?? start();
  return running;
}

/** @param {Request} request */
async function respond(request) {
  if (request.mode === "navigate" && request.method === "GET" && await mayUpgrade()) {
    return upgradePage();
  }
  const address = request.url.slice(folder.length - 1).split("#")[0];
  const body = request.method === "POST" ? await (await request.blob()).slice(0, maxBody).arrayBuffer() : undefined;
  const answer = await ask(request.method, address, request.headers.get("Content-Type") ?? "", body);
  return answer.headers.Location
    ? Response.redirect(new URL(answer.headers.Location, folder), answer.status)
    : new Response(answer.body.length > 0 ? answer.body : null, answer);
}

/** @type {Set<Promise<unknown>>} the requests that go ahead of the coach, each until it is answered or has had its head start */
const urgent = new Set();

/**
 * @param {string} method
 * @param {string} address
 * @param {string} [type]
 * @param {ArrayBuffer} [body]
 */
async function ask(method, address, type = "", body = new ArrayBuffer(0)) {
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
      tellPages({ thinking: told - began });
    }
    await nextTask();
    await Promise.all(urgent);
  }
  try {
    return await askProgram({ method, address, type, body: new Uint8Array(body), cookie: zoneCookie, pause });
  } finally {
    release();
    if (told > began) {
      tellPages({ thinking: 0 });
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

/** Whether a new release is waiting, and nothing would be interrupted. Otherwise it waits until the game's last page is closed. */
async function mayUpgrade() {
  if (!worker.registration.waiting || upgradeTried || (await worker.clients.matchAll()).length > 1) {
    return false;
  }
  return ask("GET", "/?/playing").then(({ status }) => status === 204, () => true);
}

/**
 * A page that lets the new release take over, and then loads itself from that. It asks for nothing, not even an icon,
 * since Chromium waits for this worker to be idle. If that takes too long, this release carries on.
 */
function upgradePage() {
  upgradeTried = true;
  return plainPage(200, `<p>Updating the game…</p><script>
    setTimeout(() => location.reload(), 10000);
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    navigator.serviceWorker.ready.then(({ waiting }) => waiting ? waiting.postMessage("take over") : location.reload());
  </script>`);
}

/** @param {unknown} error */
function problemPage(error) {
  const message = explain(error).replace(/[&<]/g, (special) => `&#${special.charCodeAt(0)};`);
  return plainPage(503, `<h1>That did not work</h1><p id="problem">${message}</p><p><a href="./">Try again</a></p>`);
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

/** @param {{loaded: number} | {thinking: number} | {problem: string}} news */
async function tellPages(news) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (new URL(".", page.url).href === folder) {
      page.postMessage(news);
    }
  }
}

/** @param {Promise<unknown>} step */
function reportFailure(step) {
  return step.catch(async (error) => {
    await tellPages({ problem: explain(error) });
    throw error;
  });
}
