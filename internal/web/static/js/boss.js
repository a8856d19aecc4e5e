// The boss key: 0 blanks the page, its title and its icon, until it is pressed again.

import { character } from "./typing.js";

export function watchBossKey() {
  const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  let other = { title: "New tab", href: new URL("../blank.svg", import.meta.url).href };

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { classList } = document.documentElement;
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
    if (character(event) === "0" && plain && (classList.contains("boss") || document.querySelector("[data-boss]"))) {
      classList.toggle("boss");
      const shown = { title: document.title, href: icon.href };
      document.title = other.title;
      icon.href = other.href;
      other = shown;
    } else if (!classList.contains("boss")) {
      return;
    }
    event.stopImmediatePropagation(); // no key reaches a hidden board
  }
  addEventListener("keydown", press, { capture: true });
}
