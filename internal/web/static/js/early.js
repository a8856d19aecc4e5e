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

// The second half of a double tap would land on whatever the first has brought up: a new page, a result, a refusal or the next hint.
{
  const doubleTap = 500; // milliseconds
  const { classList } = document.documentElement;
  if (document.referrer) {
    classList.add("just-opened");
    setTimeout(() => classList.remove("just-opened"), doubleTap - performance.now());
  }
  let timer = 0;
  addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.detail > 0 ? event.target.closest("button, .button") : null;
    if (button) {
      clearTimeout(timer);
      timer = setTimeout(() => classList.remove("just-pressed"), doubleTap);
      const guarded = button.matches(".primary, [name=hint], [data-turn]");
      classList.toggle("just-pressed", guarded);
      if (guarded && event.detail > 1) {
        event.preventDefault(); // a mouse may be set to a slower double click
      }
    }
  });
}
