// Runs before the page is drawn. Where scripts are off or blocked it never does, and plain fields stand in for the editor.

document.documentElement.classList.add("scripts");

// Keys pressed before the rest of the script has arrived are held until it has.
{
  /** @type {KeyboardEvent[]} */
  const held = [];
  const loading = new AbortController();
  addEventListener("keydown", (event) => {
    held.push(event);
    event.stopImmediatePropagation();
  }, { capture: true, signal: loading.signal });
  addEventListener("DOMContentLoaded", () => {
    loading.abort();
    held.forEach((event) => event.target?.dispatchEvent(new KeyboardEvent("keydown", event)));
  });
}
