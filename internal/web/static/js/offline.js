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
  serviceWorker.onmessage = ({ data }) => "thinking" in data && showThinking(data.thinking);

  // Firefox puts the question to the player, so it is asked once in a tab, and only with a game on show.
  if (document.getElementById("pegboard") && !sessionStorage.getItem("asked to persist")) {
    navigator.storage?.persist();
    sessionStorage.setItem("asked to persist", "yes");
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
