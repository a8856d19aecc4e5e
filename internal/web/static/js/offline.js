// What a page does for the worker that answers it, where the game has no server.

/** A browser stops a worker that has heard nothing for 30 seconds, and starting it again would delay the next guess. */
const keepAwakeInterval = 20_000; // milliseconds

document.documentElement.classList.add("offline");

if (!document.getElementById("installing")) {
  const { serviceWorker } = navigator;
  const keepAwake = () => document.hidden || serviceWorker.controller?.postMessage("stay");
  setInterval(keepAwake, keepAwakeInterval);
  document.addEventListener("visibilitychange", keepAwake);
  serviceWorker.oncontrollerchange = () => location.reload(); // a new release has taken over in another tab
  serviceWorker.onmessage = ({ data }) => showThinking(data);

  offerToKeep();
}

/** Asks the browser to keep the games. Where it will not promise to, the styles show an offer under a finished game. */
async function offerToKeep() {
  const [offer, install, howTo] = ["keep", "install", "how-to-install"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
  addEventListener("beforeinstallprompt", (event) => {
    install.hidden = false;
    howTo.hidden = true;
    // @ts-expect-error only Chromium has it
    install.onclick = () => event.prompt();
  });
  offer.onclick = ({ target }) => {
    if (target instanceof Element && target.matches(".button")) {
      offer.hidden = true;
      sessionStorage.setItem("offer answered", "yes");
    }
  };
  offer.hidden = "offer answered" in sessionStorage || await navigator.storage?.persisted();

  // Firefox puts the question to the player, so it is asked once in a tab, and only with a game on show.
  if (document.getElementById("pegboard") && !sessionStorage.getItem("asked to persist")) {
    sessionStorage.setItem("asked to persist", "yes");
    if (await navigator.storage?.persist()) {
      offer.hidden = true;
    }
  }
}

const thinking = Object.assign(document.createElement("p"), { id: "thinking", className: "worker-note" });
const seconds = document.createElement("span");
thinking.append(seconds, Object.assign(document.createElement("progress"), { ariaLabel: "The coach is thinking" }));

/** @param {number} elapsed milliseconds, or 0 once the coach has finished */
function showThinking(elapsed) {
  seconds.textContent = `The coach is thinking… ${Math.ceil(elapsed / 1000)} s`;
  if (elapsed === 0) {
    thinking.remove();
  } else if (!thinking.isConnected) {
    document.body.append(thinking);
  }
}
