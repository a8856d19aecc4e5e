// Lets a player fill a row by tapping, dragging, typing or pasting. The server alone judges it.

import { Draft } from "./draft.js";
import { watchDrags } from "./drag.js";
import { announce, clearNotice, notify, refuse } from "./notice.js";
import { loadDraft, removeDraft, saveDraft } from "./storage.js";
import { load, problem, isSending } from "./swap.js";
import { character, Typing } from "./typing.js";

/** @typedef {(editor: Editor) => unknown} Edit what one key, tap or drag does */

/** @type {Editor | undefined} */
let mounted;

/** Keeps the latest guess in view where the rows are too many for the screen, however the room for them changes. */
const fitting = new ResizeObserver(([{ target: rows }]) => {
  const latest = rows.querySelector(".played:not(:has(+ .played))")?.getBoundingClientRect();
  if (latest) {
    rows.scrollTop += latest.bottom + (rows.querySelector(".current")?.clientHeight ?? 0) - rows.getBoundingClientRect().bottom;
  }
});

/** Sets up the row on the page, if it has one, in place of the one before. */
export function mountEditor() {
  const queued = mounted?.unmount() ?? [];
  const form = document.getElementById("pegboard");
  mounted = form instanceof HTMLFormElement && form.dataset.parser ? new Editor(form, queued) : undefined;
  if (!mounted && form?.dataset.draft) {
    removeDraft(form.dataset.draft);
  }
  fitting.disconnect();
  for (const rows of form ? all(form, ".rows") : []) {
    rows.style.setProperty("--row-count", String(rows.childElementCount));
    fitting.observe(rows);
  }
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

class Editor {
  #listening = new AbortController();
  /** @type {Edit[]} those made for the next row while this one was on its way */
  #queued = [];
  /** The row has been submitted as it is, so what is typed next replaces it. */
  #submitted = false;

  /**
   * @param {HTMLFormElement} form
   * @param {Edit[]} queued
   */
  constructor(form, queued) {
    this.form = form;
    this.field = /** @type {HTMLInputElement} */ (form.elements.namedItem("code"));
    /** The assistant's field for the answer, which takes whatever is typed after the row. */
    this.answer = /** @type {HTMLInputElement | null} */ (form.elements.namedItem("answer"));
    this.slots = all(form, "[data-slot]");
    this.palette = new Map(all(form, "[data-symbol]").map((button) => [button.dataset.symbol ?? "", button]));
    this.guesses = all(form, "[data-guess]").map((row) => row.dataset.guess ?? "");

    this.draft = new Draft(this.slots.length);
    const names = [...this.palette].flatMap(([symbol, { dataset }]) =>
      (dataset.spellings?.split(" ") ?? []).map((name) => /** @type {const} */ ([name, symbol])));
    this.typing = new Typing(this.draft, [...this.palette.keys()], new Map(names));
    if (form.dataset.draft) {
      Object.assign(this.draft, loadDraft(form.dataset.draft));
    } else {
      this.draft.fill([...this.field.value].filter((symbol) => this.palette.has(symbol)).join(""));
    }
    if (!form.dataset.draft || this.draft.catchUp(this.guesses)) {
      queued.forEach((edit) => edit(this));
    }
    this.#save();

    const { signal } = this.#listening;
    document.addEventListener("click", (event) => this.#click(event), { signal });
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
    document.addEventListener("paste", (event) => this.#paste(event), { signal });
    form.addEventListener("contextmenu", (event) => this.#note(event.target) && event.preventDefault(), { signal });
    form.addEventListener("submit", (event) => this.#submit(event), { signal });
    addEventListener("storage", () => this.#reload(), { signal });
    addEventListener("pageshow", () => this.#reload(), { signal });
    watchDrags(form, (from, to) => this.#apply((editor) => editor.#drop(from.id, to?.id)), signal);
  }

  /** @returns {Edit[]} the edits that wait for the next row */
  unmount() {
    this.#listening.abort();
    return this.#queued;
  }

  /**
   * Makes an edit now, or keeps it for the next row if this one is on its way.
   * @param {Edit} edit
   */
  #apply(edit) {
    if (isSending(this.form)) {
      this.#queued.push(edit);
      return false;
    }
    const result = edit(this);
    this.#save();
    return result;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (button?.matches("[data-symbol], [data-slot], [data-fill], #erase, #notes")) {
      if (event.detail > 0) {
        button.blur(); // so that Enter submits the row, and does not press this again
      }
      this.#apply((editor) => editor.#tap(document.getElementById(button.id) ?? button));
    } else if (event.target instanceof HTMLInputElement) {
      this.typing.reset();
    }
  }

  /** @param {HTMLElement | null} button */
  #tap(button) {
    this.#submitted = false;
    this.typing.reset();
    if (!button || (this.draft.noting && this.#note(button))) {
      return;
    }
    const { id, dataset: { symbol, fill } } = button;
    if (symbol) {
      this.#put(symbol);
    } else if (fill) {
      this.#fill(fill);
    } else if (id === "erase") {
      this.#arrange("Backspace");
    } else if (id === "notes") {
      this.#toggleNotes();
    } else {
      this.draft.cursor = this.slots.indexOf(button);
    }
  }

  /**
   * @param {string} from the id of the button that a peg was dragged from
   * @param {string} [to] the id of the one that it was dropped on
   */
  #drop(from, to) {
    if (from === to) {
      this.#tap(document.getElementById(from));
      return;
    }
    const [source, place] = [from, to].map((id) => this.slots.findIndex((slot) => slot.id === id));
    this.typing.reset();
    clearNotice();
    if (source >= 0 && place >= 0) {
      this.draft.swap(source, place);
    } else if (source >= 0) {
      this.draft.remove(source);
    } else if (place >= 0) {
      this.draft.cursor = place;
      this.draft.put(document.getElementById(from)?.dataset.symbol ?? "");
    }
    this.#tell(place >= 0 ? place : source);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const arrowInChoice = target.matches("input") && event.key.startsWith("Arrow");
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || this.#inOtherField(target) || arrowInChoice) {
      return;
    }
    if (event.key === "Enter") {
      if (!target.matches("a, button, summary, input")) {
        event.preventDefault();
        if (!event.repeat) {
          this.form.requestSubmit();
        }
      }
    } else if (this.#apply((editor) => editor.#key(event))) {
      event.preventDefault();
      target.blur(); // as after a click
    }
  }

  /** @param {EventTarget | null} target */
  #inOtherField(target) {
    return target instanceof Element && target.matches("select, textarea, input:not(.counter *)");
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key is one that edits
   */
  #key(event) {
    const { typing } = this;
    const typed = character(event);
    const answering = this.answer && this.draft.cursor < 0 && typed.trim();
    if (this.draft.noting && typed.trim()) {
      return this.#note(this.palette.get(typed) ?? [...this.palette.values()][Number(typed) - 1]);
    } else if (/[\p{L}\d]/u.test(typed) || (typed && typing.text) || answering) {
      if (this.#submitted && this.draft.cursor < 0 && !this.answer) {
        this.draft.clear();
      }
      this.#submitted = false;
      this.#type(() => this.#tell(typing.type(typed)));
    } else if (event.key === "Backspace" && (typing.stray || typing.overflow)) {
      this.#type(() => typing.undo());
    } else if (this.#arrange(event.key)) {
      typing.reset();
    } else {
      return false;
    }
    return true;
  }

  /** @param {() => void} stroke */
  #type(stroke) {
    const before = this.typing.overflow;
    clearNotice();
    stroke();
    if (this.typing.overflow !== before) {
      this.#setAnswer(this.typing.overflow);
    }
    if (this.#typingError() && !this.typing.unfinished) {
      notify(this.#typingError());
    }
  }

  /** Why the row is not what was typed, or "" if it is. */
  #typingError() {
    const { stray, overflow, symbols } = this.typing;
    if (stray) {
      return `"${stray}" is not one of ${symbols.join("")}.`;
    }
    return !this.answer && /[\p{L}\d]/u.test(overflow) ? `The row was full, so ${overflow} was left out.` : "";
  }

  /** @param {string} text */
  #setAnswer(text) {
    if (this.answer) {
      this.answer.value = text;
      this.answer.dispatchEvent(new Event("input", { bubbles: true }));
      announce(text);
    }
  }

  /**
   * @param {string} key
   * @returns {boolean} whether the key is one that moves, takes out or recalls
   */
  #arrange(key) {
    const last = this.guesses.at(-1);
    if (key === "Backspace" || key === "Delete") {
      clearNotice();
      this.#tell(this.draft.erase());
    } else if (key === "ArrowLeft" || key === "ArrowRight") {
      this.draft.move(key === "ArrowLeft" ? -1 : 1);
      this.#tell(this.draft.cursor);
    } else if (key === "ArrowUp" && last && this.slots[0].getBoundingClientRect().top >= 0) { // once the row is out of sight, the key scrolls back to it
      this.#fill(last);
    } else if (key === "Escape") {
      clearNotice();
      this.draft.clear();
      this.#setAnswer("");
      announce("The row is cleared.");
    } else {
      return false;
    }
    return true;
  }

  /** @param {ClipboardEvent} event */
  async #paste(event) {
    const text = event.clipboardData?.getData("text");
    if (!text || this.#inOtherField(event.target)) {
      return;
    }
    this.typing.reset();
    try {
      const read = await load(this.form.dataset.parser ?? "", new URLSearchParams({ text }));
      if (!read.response.ok) {
        refuse(problem(read.page));
      } else if (read.text.length > this.slots.length) {
        refuse(`That has ${read.text.length} pegs, and the row has ${this.slots.length} places.`);
      } else if (read.text.length === this.slots.length) {
        this.#fill(read.text);
      } else {
        [...read.text].forEach((symbol) => this.#put(symbol));
      }
      this.#save();
    } catch (error) {
      refuse(/** @type {Error} */ (error).message);
    }
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    const empty = this.draft.pegs.indexOf("");
    const error = this.#typingError();
    if (error || empty >= 0) {
      event.preventDefault();
      refuse(error ? `${error} Check the row.` : `Place ${empty + 1} is empty. Fill the row first.`);
    } else if (!isSending(this.form)) {
      this.#queued = [];
    }
    this.#apply((editor) => {
      editor.typing.reset();
      editor.#submitted = true;
    });
  }

  /** @param {string} symbol */
  #put(symbol) {
    clearNotice();
    const place = this.draft.put(symbol);
    if (place < 0) {
      notify("The row is full. Submit, or pick a peg to change.");
    }
    this.#tell(place);
  }

  /** @param {string} code */
  #fill(code) {
    clearNotice();
    this.draft.fill(code);
    announce(`The row is ${[...code].map((symbol) => this.#name(symbol)).join(", ")}.`);
  }

  #toggleNotes() {
    this.draft.noting = !this.draft.noting;
    if (this.draft.noting) {
      notify("Cross out, or hold a peg in your row.");
    } else {
      clearNotice();
    }
  }

  /**
   * Crosses out the colour, or holds the place, that something is part of.
   * @param {EventTarget | null | undefined} target
   * @returns {boolean} whether it was part of either
   */
  #note(target) {
    const button = target instanceof Element ? target.closest("button") : null;
    const symbol = button?.dataset.symbol;
    const place = button ? this.slots.indexOf(button) : -1;
    if (symbol) {
      this.draft.toggleCross(symbol);
      announce(this.#describeSymbol(symbol));
    } else if (place >= 0) {
      this.draft.toggleHold(place);
      this.#tell(place);
    } else {
      return false;
    }
    this.#save();
    return true;
  }

  /** @param {number} place */
  #tell(place) {
    if (place >= 0) {
      announce(this.#describePlace(place));
    }
  }

  /** @param {string} symbol */
  #name(symbol) {
    return this.palette.get(symbol)?.dataset.name ?? "empty";
  }

  /** @param {string} symbol */
  #describeSymbol(symbol) {
    return this.#name(symbol) + (this.draft.crossed.includes(symbol) ? ", crossed out" : "");
  }

  /** @param {number} place */
  #describePlace(place) {
    return `Place ${place + 1}: ${this.#name(this.draft.pegs[place])}${this.draft.held[place] ? ", held" : ""}`;
  }

  /** Takes up what another tab has done to the draft. */
  #reload() {
    const before = JSON.stringify(this.draft);
    Object.assign(this.draft, loadDraft(this.form.dataset.draft ?? ""));
    if (JSON.stringify(this.draft) !== before) {
      this.typing.reset();
      this.#draw();
    }
  }

  /** Shows the draft and stores it. */
  #save() {
    this.#draw();
    if (this.form.dataset.draft) {
      saveDraft(this.form.dataset.draft, this.draft);
    }
  }

  #draw() {
    const { draft } = this;
    this.slots.forEach((slot, place) => {
      if (slot.textContent !== draft.pegs[place]) {
        const hole = Object.assign(document.createElement("span"), { className: "hole" });
        slot.replaceChildren(this.palette.get(draft.pegs[place])?.firstChild?.cloneNode(true) ?? hole);
      }
      slot.classList.toggle("cursor", place === draft.cursor);
      slot.classList.toggle("held", draft.held[place]);
      slot.ariaCurrent = String(place === draft.cursor);
      slot.ariaLabel = this.#describePlace(place);
    });
    for (const [symbol, button] of this.palette) {
      button.classList.toggle("crossed", draft.crossed.includes(symbol));
      button.ariaLabel = this.#describeSymbol(symbol);
    }
    this.form.classList.toggle("noting", draft.noting);
    this.form.querySelector("#notes")?.setAttribute("aria-pressed", String(draft.noting));
    this.field.value = draft.code;
  }
}
