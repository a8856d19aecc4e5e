// Fills in the progress card once the coach has graded the games that the page could not wait for.

import { load } from "./swap.js";

/** How often to ask, since a busy coach may leave the card pending again. */
const maxTries = 5;

async function fillIn() {
  for (let tries = 0; tries < maxTries; tries++) {
    const card = document.getElementById("progress");
    const link = card?.querySelector("a[data-pending]");
    if (!card || !(link instanceof HTMLAnchorElement)) {
      return;
    }
    const reply = await load(link.href).catch(() => undefined);
    const graded = reply?.page.getElementById("progress");
    if (!graded) {
      return; // the card keeps its link
    }
    card.replaceWith(graded);
  }
}

fillIn();
