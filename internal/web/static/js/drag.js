// Lets a peg be dragged from the palette to a place, between places, or off the row.

/** How far the pointer moves, in pixels, before a press is a drag. */
const threshold = 8;

/**
 * @param {HTMLElement} form
 * @param {(from: HTMLElement, to: HTMLElement | undefined) => void} drop gets the buttons at both ends: the same one for an unsteady tap
 * @param {AbortSignal} signal ends the watch
 */
export function watchDrags(form, drop, signal) {
  /** @type {{from: HTMLElement, peg: Element, start: PointerEvent, copy?: HTMLElement} | undefined} */
  let drag;
  let droppedAt = -Infinity;

  /** @param {PointerEvent} event */
  function target({ clientX: x, clientY: y }) {
    return /** @type {HTMLElement[]} */ ([drag?.from, ...form.querySelectorAll("[data-slot]")]).find((button) => {
      const { left, right, top, bottom, height } = button.getBoundingClientRect();
      const reach = "slot" in button.dataset ? height / 2 : 0; // a finger hides what it aims at
      return x >= left && x <= right && y >= top - reach && y <= bottom + reach;
    });
  }

  function end() {
    drag?.copy?.remove();
    form.querySelectorAll(".lifted, .over").forEach((button) => button.classList.remove("lifted", "over"));
    drag = undefined;
  }

  form.addEventListener("pointerdown", (start) => {
    if (drag?.copy && !start.isPrimary) {
      return; // a second finger
    }
    end();
    droppedAt = -Infinity;
    const from = /** @type {HTMLElement | null} */ (/** @type {Element} */ (start.target).closest("[data-slot], [data-symbol]"));
    const peg = from?.querySelector(".peg");
    drag = from && peg && start.button === 0 ? { from, peg, start } : undefined;
  }, { signal });

  addEventListener("pointermove", (event) => {
    const { clientX: x, clientY: y } = event;
    if (event.pointerId !== drag?.start.pointerId || (!drag.copy && Math.hypot(x - drag.start.clientX, y - drag.start.clientY) < threshold)) {
      return;
    }
    if (!drag.copy) {
      drag.copy = document.body.appendChild(/** @type {HTMLElement} */ (drag.peg.cloneNode(true)));
      drag.copy.classList.add("dragged");
      drag.from.classList.add("lifted");
    }
    Object.assign(drag.copy.style, { left: `${x}px`, top: `${y}px` });
    const to = target(event);
    form.querySelectorAll("[data-slot]").forEach((slot) => slot.classList.toggle("over", slot === to));
  }, { signal });

  addEventListener("pointerup", (event) => {
    if (event.pointerId !== drag?.start.pointerId) {
      return;
    }
    if (drag.copy) {
      droppedAt = event.timeStamp;
      drop(drag.from, target(event));
    }
    end();
  }, { signal });

  // A browser may follow a short drag with a click.
  form.addEventListener("click", (event) => event.timeStamp - droppedAt < 100 && event.stopPropagation(), { capture: true, signal });
  addEventListener("pointercancel", (event) => event.pointerId === drag?.start.pointerId && end(), { signal });
  signal.addEventListener("abort", end);
}
