// Shows reasoning a step at a time, and lights up on the pegboard the rows and pegs that the step on show rests on.

import { announce } from "./notice.js";
import { onPage } from "./swap.js";

/**
 * Copies the marks of a step's cited rows to the nearest pegboard.
 * @param {Element | null} step
 */
function light(step) {
  const board = step?.closest(":has(.rows)")?.querySelector(".rows");
  if (!step || !(board instanceof HTMLElement)) {
    return;
  }
  const rows = /** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll(".played"));
  const cited = step.querySelectorAll("[data-row]");
  board.querySelectorAll(".lit").forEach((marked) => marked.classList.remove("lit"));
  board.classList.toggle("pretend", step.matches(".pretend"));
  board.style.setProperty("--lit", String(Math.max(cited.length, 1)));
  cited.forEach((copy, above) => {
    const row = rows[Number(copy.getAttribute("data-row")) - 1];
    const pegs = copy.querySelectorAll(".peg");
    row?.classList.add("lit");
    row?.style.setProperty("--above", String(above));
    row?.style.setProperty("--below", String(cited.length - above - 1));
    row?.querySelectorAll(".peg").forEach((peg, place) => peg.classList.toggle("lit", pegs[place]?.matches(".lit")));
  });
}

/**
 * Shows the step before or after the one that has a button.
 * @param {HTMLElement} button
 */
function turn(button) {
  const from = button.closest(".step");
  const to = button.dataset.turn === "1" ? from?.nextElementSibling : from?.previousElementSibling;
  if (from && to) {
    from.classList.remove("shown");
    to.classList.add("shown");
    to.closest(".hint")?.scrollTo(0, 0);
    const focus = to.querySelector(`[data-turn="${button.dataset.turn}"]`) ?? to.querySelector("button:enabled");
    /** @type {HTMLElement | null} */ (focus)?.focus({ preventScroll: true });
    light(to);
    announce(to.querySelector(".says")?.textContent ?? "");
  }
}

onPage(() => light(document.querySelector(".hint .shown")));
document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-turn]");
  if (button instanceof HTMLElement) {
    turn(button);
  }
});
