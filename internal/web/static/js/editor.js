// Lets a player fill a row by tapping, typing or pasting. The server alone judges it.

import { Draft } from "./draft.js";
import { announce, clearNotice, notify, refuse } from "./notice.js";
import { discard, keep, take } from "./storage.js";
import { load, problem, underway } from "./swap.js";
import { Typing } from "./typing.js";

/** @type {Editor | undefined} */
let mounted;

/** Keeps the latest guess in view where the rows are too many for the screen, however the room for them changes. */
const fitting = new ResizeObserver(([{ target: rows }]) => {
  const latest = rows.querySelector(".played:not(:has(+ .played))")?.getBoundingClientRect();
  if (latest) {
    rows.scrollTop += latest.bottom - rows.getBoundingClientRect().top - rows.clientHeight / 2;
  }
});

/** Sets up the row on the page, if it has one, in place of the one before. */
export function mountEditor() {
  const typedAhead = mounted?.unmount() ?? [];
  const board = document.getElementById("pegboard");
  mounted = board instanceof HTMLFormElement && board.dataset.reader ? new Editor(board, typedAhead) : undefined;
  if (!mounted && board?.dataset.draft) {
    discard(board.dataset.draft);
  }
  fitting.disconnect();
  board?.querySelectorAll(".rows").forEach((rows) => fitting.observe(rows));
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
  /** In notes mode, a colour is crossed out and a place is held. */
  #noting = false;
  /** @type {string[]} keys pressed for the next row while this one was on its way */
  #typedAhead = [];

  /**
   * @param {HTMLFormElement} form
   * @param {string[]} typedAhead
   */
  constructor(form, typedAhead) {
    this.form = form;
    this.field = /** @type {HTMLInputElement} */ (form.elements.namedItem("code"));
    this.slots = all(form, "[data-slot]");
    this.palette = new Map(all(form, "[data-symbol]").map((button) => [button.dataset.symbol ?? "", button]));
    this.guesses = all(form, "[data-guess]").map((row) => row.dataset.guess ?? "");

    if (form.dataset.draft) {
      this.draft = take(form.dataset.draft, this.slots.length);
    } else {
      this.draft = new Draft(this.slots.length);
      this.draft.fill([...this.field.value].filter((symbol) => this.palette.has(symbol)).join(""));
    }
    const names = [...this.palette.keys()].map((symbol) => this.#name(symbol).toUpperCase());
    this.typing = new Typing(this.draft, [...this.palette.keys()], names);
    if (form.dataset.draft && this.draft.catchUp(this.guesses)) {
      typedAhead.forEach((key) => this.#edit(key));
    }
    this.#draw();

    const options = { signal: this.#listening.signal };
    document.addEventListener("click", (event) => this.#click(event), options);
    document.addEventListener("keydown", (event) => this.#press(event), options);
    document.addEventListener("paste", (event) => this.#paste(event), options);
    form.addEventListener("contextmenu", (event) => this.#note(event.target) && event.preventDefault(), options);
    form.addEventListener("submit", (event) => this.#submit(event), options);
  }

  /** @returns {string[]} the keys typed ahead */
  unmount() {
    this.#listening.abort();
    return this.#typedAhead;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (!button || button.type !== "button" || underway(this.form)) {
      return;
    }
    if (event.detail > 0) {
      button.blur(); // so that Enter submits the row, and does not press this again
    }
    this.typing.rest();
    const { symbol, fill } = button.dataset;
    if (this.#noting && this.#note(button)) {
      return;
    } else if (symbol) {
      this.#put(symbol);
    } else if (fill) {
      this.#fill(fill);
    } else if (this.slots.includes(button)) {
      this.draft.cursor = this.slots.indexOf(button);
    } else if (button.id === "erase") {
      this.#edit("Backspace");
    } else if (button.id === "notes") {
      this.#toggleNotes(button);
    }
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const elsewhere = target.matches("input, select") && !this.form.contains(target);
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || elsewhere || (target.matches("input") && event.key.startsWith("Arrow"))) {
      return;
    }
    if (event.key === "Enter") {
      if (!target.matches("a, button, summary, input")) {
        event.preventDefault();
        if (!event.repeat) {
          this.form.requestSubmit();
        }
      }
    } else if (underway(this.form)) {
      this.#typedAhead.push(event.key);
    } else if (this.#edit(event.key)) {
      event.preventDefault();
      target.blur(); // as after a click
      this.#draw();
    }
  }

  /**
   * @param {string} key
   * @returns {boolean} whether the key is one that edits
   */
  #edit(key) {
    const letter = key.normalize("NFKC").toUpperCase();
    if (/^[\p{L}\d]$/u.test(letter)) {
      if (!(this.#noting && this.#note(this.palette.get(letter)))) {
        this.#type(() => this.#tell(this.typing.type(letter)));
      }
    } else if (key === "Backspace" && this.typing.slip) {
      this.#type(() => this.typing.undo());
    } else if (this.#arrange(key)) {
      this.typing.rest();
    } else {
      return key === " " && this.typing.active; // between pegs, it does not scroll
    }
    return true;
  }

  /** @param {() => void} stroke */
  #type(stroke) {
    clearNotice();
    stroke();
    if (this.typing.slip) {
      notify(this.typing.slip);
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
    } else if (key === "ArrowUp" && last && scrollY === 0) {
      this.#fill(last);
    } else if (key === "Escape") {
      clearNotice();
      this.draft.clear();
      announce("The row is cleared.");
    } else {
      return false;
    }
    return true;
  }

  /** @param {ClipboardEvent} event */
  async #paste(event) {
    const text = event.clipboardData?.getData("text");
    if (!text || (event.target instanceof HTMLInputElement && event.target.form !== this.form)) {
      return;
    }
    this.typing.rest();
    try {
      const read = await load(this.form.dataset.reader ?? "", new URLSearchParams({ text }));
      if (!read.response.ok) {
        throw new Error(problem(read.page));
      } else if (read.text.length > this.slots.length) {
        throw new Error(`That has ${read.text.length} symbols, and the row has ${this.slots.length} places.`);
      } else if (read.text.length === this.slots.length) {
        this.#fill(read.text);
      } else {
        [...read.text].forEach((symbol) => this.#put(symbol));
      }
      this.#draw();
    } catch (error) {
      refuse(/** @type {Error} */ (error).message);
    }
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    const empty = this.draft.pegs.indexOf("");
    const { slip } = this.typing;
    this.typing.rest();
    if (slip || empty >= 0) {
      event.preventDefault();
      refuse(slip ? `${slip} Check the row.` : `Place ${empty + 1} is empty. Fill the row first.`);
    } else if (!underway(this.form)) {
      this.#typedAhead = [];
    }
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

  /** @param {HTMLElement} button */
  #toggleNotes(button) {
    this.#noting = !this.#noting;
    button.ariaPressed = String(this.#noting);
    this.form.classList.toggle("noting", this.#noting);
    if (this.#noting) {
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
    this.#draw();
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

  /** Makes the page, and the shelf, agree with the draft. */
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
    this.field.value = draft.code;
    if (this.form.dataset.draft) {
      keep(this.form.dataset.draft, draft);
    }
  }
}
