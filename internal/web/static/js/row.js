// Draws a draft in the row being filled and in the palette, and describes it for a screen reader.

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** @typedef {import("./draft.js").Draft} Draft */

export class Row {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.field = /** @type {HTMLInputElement} */ (form.elements.namedItem("code"));
    /** The assistant's field for the answer, which takes whatever is typed after the row. */
    this.answer = /** @type {HTMLInputElement | null} */ (form.elements.namedItem("answer"));
    /** The styles and script of the notes by place, on a board that has them. */
    this.notesAssets = form.querySelector(/** @type {"template"} */ ("#notes-assets"));
    this.slots = all(form, "[data-slot]");
    this.palette = new Map(all(form, "[data-symbol]").map((button) => [button.dataset.symbol ?? "", button]));
    this.guesses = all(form, "[data-guess]").map((row) => row.dataset.guess ?? "");
  }

  /** @param {string} symbol */
  name(symbol) {
    return this.palette.get(symbol)?.dataset.name ?? "empty";
  }

  /**
   * The symbol that the notes offer for a place, if any.
   * @param {number} place
   */
  offer(place) {
    return this.slots[place]?.querySelector("[data-offer]")?.getAttribute("data-offer");
  }

  /**
   * @param {Draft} draft
   * @param {string} symbol
   */
  describeSymbol(draft, symbol) {
    return this.name(symbol) + (draft.crossed.includes(symbol) ? ", crossed out" : "");
  }

  /**
   * @param {Draft} draft
   * @param {number} place
   */
  describePlace(draft, place) {
    return `Place ${place + 1}: ${this.name(draft.pegs[place])}${draft.held[place] ? ", held" : ""}`;
  }

  /** @param {Draft} draft */
  draw(draft) {
    this.slots.forEach((slot, place) => {
      if (slot.textContent !== draft.pegs[place]) {
        const hole = Object.assign(document.createElement("span"), { className: "hole" });
        slot.replaceChildren(this.palette.get(draft.pegs[place])?.firstChild?.cloneNode(true) ?? hole);
      }
      slot.classList.toggle("cursor", place === draft.cursor);
      slot.classList.toggle("held", draft.held[place]);
      slot.ariaCurrent = String(place === draft.cursor);
      slot.ariaLabel = this.describePlace(draft, place);
    });
    for (const [symbol, button] of this.palette) {
      button.classList.toggle("crossed", draft.crossed.includes(symbol));
      button.ariaLabel = this.describeSymbol(draft, symbol);
    }
    this.form.classList.toggle("noting", draft.noting);
    this.form.querySelector("#notes")?.setAttribute("aria-pressed", String(draft.noting));
    this.field.value = draft.code;
  }
}
