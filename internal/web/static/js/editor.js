// What each tap, drag, key and paste does to a draft, and what the player is told of it. The server alone judges the row.

import { announce, clearNotice, notify, refuse } from "./notice.js";
import { character, significant, Typing } from "./typing.js";

export class Editor {
  /** The row has been submitted as it is, so what is typed next replaces it. */
  #submitted = false;

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {import("./row.js").Row} row
   */
  constructor(draft, row) {
    this.draft = draft;
    this.row = row;
    const names = [...row.palette].flatMap(([symbol, { dataset }]) =>
      (dataset.spellings?.split(" ") ?? []).map((name) => /** @type {const} */ ([name, symbol])));
    this.typing = new Typing(draft, [...row.palette.keys()], new Map(names));
  }

  /** Whether a colour or a place that is chosen is noted, and not played. */
  get #noting() {
    return this.draft.noting && !this.row.notesAssets;
  }

  /** @param {HTMLElement | null} button */
  tap(button) {
    this.#submitted = false;
    this.typing.reset();
    if (!button || (this.#noting && this.note(button))) {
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
      this.draft.noting = !this.draft.noting;
      clearNotice();
      if (this.#noting) {
        notify("Cross out, or hold a peg in your row.");
      }
    } else {
      this.draft.cursor = this.row.slots.indexOf(button);
      const offer = this.row.offer(this.draft.cursor);
      if (offer) {
        this.#put(offer);
      }
    }
  }

  /**
   * @param {string} from the id of the button that a peg was dragged from
   * @param {string} [to] the id of the one that it was dropped on
   */
  drop(from, to) {
    if (from === to) {
      this.tap(document.getElementById(from));
      return;
    }
    const [source, place] = [from, to].map((id) => this.row.slots.findIndex((slot) => slot.id === id));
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

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key is one that edits
   */
  key(event) {
    const { draft, typing, row: { answer, palette } } = this;
    const typed = character(event);
    const answering = answer && draft.cursor < 0 && typed.trim();
    if (this.#noting && typed.trim()) {
      return this.note(palette.get(typed) ?? [...palette.values()][Number(typed) - 1]);
    } else if (significant.test(typed) || (typed && typing.text) || answering) {
      if (this.#submitted && draft.cursor < 0 && !answer) {
        draft.clear();
      }
      this.#submitted = false;
      this.#type(() => this.#tell(typing.type(typed)));
    } else if (event.key === "Backspace" && (typing.unread || typing.overflow)) {
      this.#type(() => typing.undo());
    } else if (this.#arrange(event.key)) {
      typing.reset();
    } else {
      return false;
    }
    return true;
  }

  /** @param {string} symbols as the server read them */
  paste(symbols) {
    const places = this.draft.pegs.length;
    this.typing.reset();
    if (symbols.length > places) {
      refuse(`That has ${symbols.length} pegs, and the row has ${places} places.`);
    } else if (symbols.length === places) {
      this.#fill(symbols);
    } else {
      [...symbols].forEach((symbol) => this.#put(symbol));
    }
  }

  /**
   * Crosses out a colour, or holds a place.
   * @param {HTMLElement | null | undefined} button
   * @returns {boolean} whether the button was either
   */
  note(button) {
    const symbol = button?.dataset.symbol;
    const place = button ? this.row.slots.indexOf(button) : -1;
    if (symbol) {
      this.draft.toggleCross(symbol);
      announce(this.row.describeSymbol(this.draft, symbol));
    } else if (place >= 0) {
      this.draft.toggleHold(place);
      this.#tell(place);
    }
    return Boolean(symbol) || place >= 0;
  }

  /**
   * Checks the row before it goes. What the notes offer fills its gaps, and waits for another Submit.
   * @returns {boolean} whether it may go
   */
  submit() {
    const error = this.#typingError();
    const offered = this.draft.pegs.map((peg, place) => peg || this.row.offer(place));
    const empty = offered.findIndex((peg) => !peg);
    const full = !this.draft.pegs.includes("");
    this.typing.reset();
    this.#submitted = true;
    if (error || empty >= 0) {
      refuse(error ? `${error} Check the row.` : `Place ${empty + 1} is empty. Fill the row first.`);
    } else if (!full) {
      this.#fill(offered.join(""));
      notify(this.row.notesAssets?.dataset.filled ?? "");
    }
    return full && !error;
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
    const { unread, overflow, symbols } = this.typing;
    if (unread) {
      return `"${unread[0]}" is not one of ${symbols.join("")}, so ${unread.trim()} was left out.`;
    }
    return !this.row.answer && significant.test(overflow) ? `The row was full, so ${overflow} was left out.` : "";
  }

  /** @param {string} text */
  #setAnswer(text) {
    const { answer } = this.row;
    if (answer) {
      answer.value = text;
      answer.dispatchEvent(new Event("input", { bubbles: true }));
      announce(text);
    }
  }

  /**
   * @param {string} key
   * @returns {boolean} whether the key is one that moves, takes out or recalls
   */
  #arrange(key) {
    const last = this.row.guesses.at(-1);
    const inSight = this.row.slots[0].getBoundingClientRect().top >= 0;
    if (key === "Backspace" || key === "Delete") {
      clearNotice();
      this.#tell(this.draft.erase());
    } else if (key === "ArrowLeft" || key === "ArrowRight") {
      this.draft.move(key === "ArrowLeft" ? -1 : 1);
      this.#tell(this.draft.cursor);
    } else if (key === "ArrowUp" && last && inSight) { // or else the key scrolls back to the row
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
    announce(`The row is ${[...code].map((symbol) => this.row.name(symbol)).join(", ")}.`);
  }

  /** @param {number} place */
  #tell(place) {
    if (place >= 0) {
      announce(this.row.describePlace(this.draft, place));
    }
  }
}
