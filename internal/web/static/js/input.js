// Turns taps, drags, keys and pasted text into edits. An edit may wait for the next page, so it names a button by its id.

import { watchDrags } from "./drag.js";
import { refuse } from "./notice.js";
import { load, problem } from "./swap.js";

/** @param {EventTarget | null} target */
function inOtherField(target) {
  return target instanceof Element && target.matches("select, textarea, input:not(.counter *)");
}

/**
 * @param {HTMLFormElement} form
 * @param {import("./pegboard.js").Apply} apply
 * @param {AbortSignal} signal ends the watch
 */
export function watchInput(form, apply, signal) {
  document.addEventListener("click", ({ target, detail }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.matches("[data-symbol], [data-slot], [data-fill], #erase, #notes")) {
      if (detail > 0) {
        button.blur(); // so that Enter submits the row, and does not press this again
      }
      apply((editor) => editor.tap(document.getElementById(button.id) ?? button));
    } else if (target instanceof HTMLInputElement) {
      apply((editor) => editor.typing.reset());
    }
  }, { signal });

  form.addEventListener("contextmenu", (event) => {
    const id = /** @type {Element} */ (event.target).closest("[data-symbol], [data-slot]")?.id;
    if (id) {
      event.preventDefault();
      apply((editor) => editor.note(document.getElementById(id)));
    }
  });

  watchDrags(form, (from, to) => apply((editor) => editor.drop(from.id, to?.id)), signal);

  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const arrowInChoice = target.matches("input") && event.key.startsWith("Arrow");
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || inOtherField(target) || arrowInChoice) {
      return;
    }
    if (event.key === "Enter") {
      if (!target.matches("a, button, summary, input")) {
        event.preventDefault();
        if (!event.repeat) {
          form.requestSubmit();
        }
      }
    } else if (apply((editor) => editor.key(event))) {
      event.preventDefault();
      target.blur(); // as after a click
    }
  }, { signal });

  document.addEventListener("paste", async ({ clipboardData, target }) => {
    const text = clipboardData?.getData("text");
    if (!text || inOtherField(target)) {
      return;
    }
    try {
      const read = await load(form.dataset.parser ?? "", new URLSearchParams({ text }));
      if (read.response.ok) {
        apply((editor) => editor.paste(read.text));
      } else {
        refuse(problem(read.page));
      }
    } catch (error) {
      refuse(/** @type {Error} */ (error).message);
    }
  }, { signal });
}
