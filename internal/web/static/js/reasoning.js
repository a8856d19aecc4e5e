// Lights up, on the pegboard, the rows and pegs behind the step of reasoning that is being read.

/**
 * Marks a step as the one being read, and copies the marks of its cited rows to the nearest pegboard.
 * @param {Element | null | undefined} step nothing puts the lights out
 */
export function light(step) {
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

for (const type of ["pointermove", "click", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    const step = target instanceof Element && target.closest(".reasoning > li:not(.reading)");
    if (step) {
      light(step);
    }
  });
}
