// Lets the assistant's feedback be typed: each digit goes to the next count.

export function watchScoring() {
  let turn = 0;
  addEventListener("submit", () => (turn = 0));
  addEventListener("keydown", (event) => {
    const counts = document.querySelectorAll("#pegboard .counter[role=radiogroup]");
    const target = /** @type {HTMLElement} */ (event.target);
    if (counts.length === 0 || event.ctrlKey || event.metaKey || event.altKey || target.matches("select, input:not(.counter *)")) {
      return;
    }
    const isPeg = document.querySelector(".slot.cursor") && document.getElementById(`pick-${event.key}`);
    const choice = /^\d$/.test(event.key) && !isPeg && counts[turn % counts.length].querySelector(`[value="${event.key}"]`);
    if (choice instanceof HTMLInputElement) {
      event.preventDefault();
      choice.checked = true;
      choice.focus(); // so that it is announced, and Enter submits
      turn++;
    }
  }, { capture: true });
}
