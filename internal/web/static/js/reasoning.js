// Lights up, on the pegboard, the rows and pegs behind the step of reasoning that is being read.

import { onPage } from "./swap.js";

/**
 * Marks a step as the one being read, and copies the marks of its cited rows to the nearest pegboard.
 * @param {Element | null | undefined} step nothing turns the lights off
 */
function light(step) {
  document.querySelectorAll(".reading, .rows .lit").forEach((marked) => marked.classList.remove("reading", "lit"));
  step?.classList.add("reading");
  const rows = step?.closest(":has(.rows)")?.querySelectorAll(".rows .played") ?? [];
  for (const cited of step?.querySelectorAll("[data-row]") ?? []) {
    const row = rows[Number(cited.getAttribute("data-row")) - 1];
    const pegs = cited.querySelectorAll(".peg");
    row?.classList.add("lit");
    row?.querySelectorAll(".peg").forEach((peg, place) => peg.classList.toggle("lit", pegs[place]?.matches(".lit")));
  }
}

/**
 * Lights the first step of the latest hint. Where the hint is beside the palette and has
 * several, its Why button shows them there one at a time instead, and then the hint again.
 */
function mountHint() {
  const steps = [...document.querySelectorAll("#latest-hint li")];
  const [button, line] = [document.getElementById("why"), document.getElementById("hint-text")];
  const start = [line?.textContent, button?.textContent];
  let shown = -1;
  light(button?.offsetParent ? undefined : steps[0]);
  button?.addEventListener("click", (event) => {
    event.preventDefault();
    shown = shown + 1 < steps.length ? shown + 1 : -1;
    const step = steps[shown];
    const [text, label] = step ? [step.querySelector("span")?.textContent, `${shown + 1}/${steps.length} ›`] : start;
    line?.replaceChildren(text ?? "");
    button.replaceChildren(label ?? "");
    light(step);
    document.querySelector(".rows .lit")?.scrollIntoView({ block: "nearest" });
  });
}

onPage(mountHint);
for (const type of ["pointermove", "click", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    const step = target instanceof Element && target.closest(".reasoning > li:not(.reading)");
    if (step) {
      light(step);
    }
  });
}
