// Lets a player keep notes in the picture of what each place can be. All that it says is on the page.

import { Draft } from "./draft.js";
import { Notes } from "./notes.js";
import { announce } from "./notice.js";
import { editing } from "./pegboard.js";
import { all } from "./row.js";
import { loadDraft } from "./storage.js";
import { onPage } from "./swap.js";
import { character } from "./typing.js";

/** @param {HTMLElement} panel */
function mount(panel) {
  const [form] = all(document, "#pegboard");
  const places = all(panel, ".options");
  const buttons = all(panel, ".options button");
  const draft = editing?.draft ?? Object.assign(new Draft(0), loadDraft(form.dataset.draft ?? ""));
  const notes = new Notes(draft, buttons.map(noteOf));
  /** @type {HTMLElement | undefined} the tool that the next tap on a note uses */
  let tool;

  // The notes are checked once, as a hint or the result arrives, so that taps cannot probe the code.
  const possible = panel.dataset.possible?.split(" ");
  let mistakes = ((editing && notes.real) ?? notes.out).filter(([place, symbol]) => possible?.[Number(place) - 1].includes(symbol));

  /** @param {MouseEvent} event a click, or a right click */
  function click(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button || (event.type !== "click" && !buttons.includes(button))) {
      return;
    }
    event.preventDefault();
    const note = noteOf(button);
    if (event.type !== "click" || (buttons.includes(button) && tool?.id === "settle")) {
      notes.settle(note);
    } else if (buttons.includes(button)) {
      notes.toggle(tool ? note[1] : note);
    } else if (button.id === "undo-note") {
      notes.undo();
    } else if (button.id === "pretend") {
      notes.pretend();
    } else if (button.id === "see-hint") {
      mistakes = [];
      all(form, "#hint")[0].focus();
      announce(form.querySelector("[hidden][data-announce]")?.textContent ?? "");
    }
    tool = button.matches(".tool[aria-pressed=false]") ? button : undefined;
    editing?.save();
    if (event.detail || event.button) {
      all(form, ":focus")[0]?.blur(); // so that the keys go on filling the row
    } else if (tool) {
      focus();
    }
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const at = buttons.findIndex((button) => button === event.target);
    if (at < 0 || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    event.stopPropagation(); // the row is left alone
    const colors = buttons.length / places.length;
    const step = { ArrowLeft: -colors, ArrowRight: colors, ArrowUp: -1, ArrowDown: 1 }[event.key];
    const typed = buttons.find((button) => noteOf(button) === noteOf(buttons[at])[0] + character(event));
    if (step || typed) {
      event.preventDefault();
      focus(typed ?? buttons[at + (step ?? 0)]);
      typed?.click();
    } else if (event.key === "Escape") {
      buttons[at].blur();
    }
  }

  /** Tab stops at one note alone: the last that had the focus. */
  function focus(to = all(panel, "[tabindex='0']")[0]) {
    buttons.forEach((button) => button.tabIndex = button === to ? 0 : -1);
    to.focus();
  }

  function draw() {
    const { out, real } = notes;
    const mistake = mistakes.find((note) => out.includes(note));
    for (const button of buttons) {
      const note = noteOf(button);
      button.ariaPressed = String(button.classList.toggle("out", out.includes(note)));
      button.classList.toggle("pretend", out.includes(note) !== (real ?? out).includes(note));
      if (button.classList.toggle("wrong", note === mistake)) {
        const [place, peg] = all(panel, ".mistake b, .mistake .in-text");
        place.textContent = note[0];
        peg.innerHTML = button.innerHTML;
      }
    }
    panel.classList.toggle("pretend", Boolean(real));
    panel.classList.toggle("mistaken", Boolean(mistake));
    panel.querySelector(".hint-line span")?.toggleAttribute("data-announce", Boolean(mistake));
    const news = [...places.map(drawPlace), editing && drawTools()].filter(Boolean);
    if (news.length > 0) {
      announce(news.join(". "));
    }
  }

  /**
   * Draws a place, offers its colour in the row if it is settled, and gives its description if that has changed.
   * @param {HTMLElement} options
   * @param {number} place
   */
  function drawPlace(options, place) {
    const left = all(options, "button:not(.out)");
    const settled = left.length === 1 ? left[0].firstElementChild : null;
    const [hole] = all(form, `#slot-${place + 1} .hole`);
    if (hole) {
      hole.className = `hole ${settled?.classList[1] ?? ""}`;
      hole.dataset.offer = settled?.textContent ?? "";
      all(form, "[data-slot]")[place].ariaLabel += settled ? `. ${panel.dataset.offers} ${left[0].title}` : "";
    }
    const before = options.ariaLabel;
    options.ariaLabel = `${options.dataset.label} ${left.map(({ title }) => title).join(", ") || panel.dataset.nothing}`;
    options.dataset.left = String(left.length);
    return before && before !== options.ariaLabel && options.ariaLabel;
  }

  /** Gives the prompt if that has changed. */
  function drawTools() {
    const [prompt, settle, everywhere, pretend, undo] = all(panel, "[data-prompt], #undo-note");
    [settle, everywhere].forEach((button) => button.ariaPressed = String(button === tool));
    undo.ariaDisabled = String(!draft.notes.length);
    all(form, "[data-symbol]").forEach((button) => button.classList.toggle("crossed", notes.isOut(button.dataset.symbol ?? "")));
    if (draft.noting && document.activeElement?.id === "notes") {
      focus();
    }
    const before = prompt.textContent;
    prompt.textContent = (tool ?? (notes.real ? pretend : prompt)).dataset.prompt ?? "";
    return before !== prompt.textContent && prompt.textContent;
  }

  if (possible && !all(document, ".hint").some((hint) => hint.offsetParent)) {
    draft.noting = false; // the screen has no room for both the notes and the hint
  }
  form.addEventListener("draw", () => {
    notes.takeOver();
    draw();
  });
  panel.addEventListener("click", click);
  panel.addEventListener("contextmenu", click);
  panel.addEventListener("keydown", press);
  (editing?.save ?? draw)();
}

/** @param {Element} button */
function noteOf(button) {
  return button.id.slice(-2);
}

onPage(() => all(document, ".notes").forEach(mount));
addEventListener("keydown", (event) => {
  const [undo] = all(document, "#undo-note");
  if ((event.ctrlKey || event.metaKey) && !event.shiftKey && character(event) === "Z" && undo?.offsetParent) {
    undo.click();
  }
});
