// Buttons that share or copy the text of an element, which is always on the page to select.

import { announce } from "./notice.js";

const copied = "Copied: now paste it";

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof HTMLElement ? target : null;
  const source = document.getElementById(button?.dataset.share ?? button?.dataset.copy ?? "");
  if (button && source) {
    const outcome = await shareText(source, "share" in button.dataset);
    if (outcome) {
      button.textContent = outcome;
      announce(outcome);
    }
  }
});

/**
 * Hands text over by the best means at hand: a phone's share sheet, the clipboard, or a selection.
 * @param {HTMLElement} source
 * @param {boolean} shareable
 * @returns {Promise<string>} what to tell the player, if anything
 */
async function shareText(source, shareable) {
  const text = source.textContent ?? "";
  if (shareable && "share" in navigator && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share({ text });
      return "";
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") {
        return ""; // the player closed the sheet
      }
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return copied;
  } catch {
    // A page on plain HTTP has no clipboard, but may still copy its own selection.
    getSelection()?.selectAllChildren(source);
    if (document.execCommand("copy")) {
      return copied;
    }
    source.scrollIntoView({ block: "nearest" });
    return "Selected: now copy it";
  }
}
