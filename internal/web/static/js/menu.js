// Closes the site's menu on Escape, and when a click or the focus goes elsewhere.

export function watchMenu() {
  const menu = /** @type {HTMLDetailsElement} */ (document.getElementById("menu"));
  for (const type of ["pointerdown", "focusin", "hashchange", "pagehide"]) {
    addEventListener(type, ({ target }) => {
      menu.open &&= target instanceof Node && menu.contains(target);
    });
  }
  menu.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && menu.open) {
      event.preventDefault(); // so that it does not clear the row as well
      menu.open = false;
      menu.querySelector("summary")?.focus();
    }
  });
}
