// Fetches what the coach says of a finished game, once its result is on show.

import { load, onPage } from "./swap.js";

async function loadDebrief() {
  const link = document.getElementById("ask-debrief");
  if (!(link instanceof HTMLAnchorElement)) {
    return;
  }
  const line = /** @type {HTMLElement} */ (link.parentElement);
  const waiting = document.createTextNode("The coach is looking…");
  link.replaceWith(waiting);
  const reply = await load(link.href).catch(() => undefined);
  waiting.replaceWith(link); // it stays, to ask again, if there was no answer
  for (const part of line.isConnected ? reply?.page.querySelectorAll("[data-debrief]") ?? [] : []) {
    document.getElementById(part.id)?.replaceChildren(...part.childNodes);
  }
}

onPage(loadDebrief);
