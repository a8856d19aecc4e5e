// Installs the worker. It is part of index.html, which is shown only until there is one, and after a forced reload.

{
  const note = /** @type {HTMLElement} */ (document.getElementById("installing"));
  const text = /** @type {HTMLElement} */ (note.querySelector("span"));
  const bar = /** @type {HTMLProgressElement} */ (note.querySelector("progress"));
  /** @type {SubmitEvent | undefined} the form that was sent too soon */
  let held;
  let failed = false;
  const holding = new AbortController();

  /** @param {string} message */
  const fail = (message) => {
    failed = true;
    text.textContent = message;
    note.classList.add("failed");
  };

  const install = async () => {
    const { serviceWorker } = navigator;
    serviceWorker.onmessage = ({ data }) => data.problem ? fail(data.problem) : data.loaded && (bar.value = data.loaded);
    // WebKit loses a worker's statechange events, so this waits for the worker to claim the page.
    const claimed = new Promise((resolve) => (serviceWorker.oncontrollerchange = resolve));
    const wasInstalled = Boolean((await serviceWorker.register("worker.js")).active);
    if (!wasInstalled) {
      await claimed;
    }
    holding.abort();
    if (held) {
      /** @type {HTMLFormElement} */ (held.target).requestSubmit(held.submitter);
    } else if (wasInstalled || /^\?(\/|%2F)/i.test(location.search)) {
      location.reload();
    } else {
      text.textContent = "Ready to play, even with no network. Your games stay on this device.";
      note.classList.add("ready");
    }
  };

  note.hidden = false;
  addEventListener("submit", (event) => {
    event.preventDefault();
    held = event;
    if (!failed) {
      text.textContent = "Your game will start as soon as it has loaded…";
    }
  }, { capture: true, signal: holding.signal });

  install().catch((error) => {
    if (!isSecureContext) {
      fail("This game needs an address that starts with https.");
    } else if (navigator.serviceWorker && error instanceof TypeError) {
      fail("The game could not be downloaded. Check your connection, then try again.");
    } else {
      fail("This browser would not store the game. If this is a private window, try an ordinary one.");
    }
  });
}
