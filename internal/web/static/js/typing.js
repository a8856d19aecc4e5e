// Turns typed letters into pegs, so that the row is never other than what was typed.

/** @typedef {{letter: string, pegs: string[], cursor: number, slip: string}} Stroke a letter, and how things stood before it */

export class Typing {
  /** @type {Stroke[]} the letters typed since the row was last changed in another way */
  #strokes = [];
  /** Why the row is not what was typed, if it is not. */
  slip = "";

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {string[]} symbols
   * @param {string[]} names of the colours, in capitals
   */
  constructor(draft, symbols, names) {
    this.draft = draft;
    this.symbols = symbols;
    this.names = names;
  }

  get active() {
    return this.#strokes.length > 0;
  }

  /**
   * Letters count as symbols until they spell out a colour: "gr" is G R, and "gre" is G.
   * @param {string} letter a capital or a digit
   * @returns {number} the place that it filled, or -1
   */
  type(letter) {
    const { draft } = this;
    this.#strokes = [...this.#strokes.slice(-20), { letter, pegs: [...draft.pegs], cursor: draft.cursor, slip: this.slip }];
    const start = this.#strokes.find((_, i) => this.#spells(this.#strokes.slice(i).map((stroke) => stroke.letter)));
    if (start) {
      this.#restore(start);
    }
    const symbol = start?.letter ?? letter;
    if (!this.symbols.includes(symbol)) {
      this.slip ||= `"${symbol}" is not one of ${this.symbols.join("")}.`;
      return -1;
    }
    const place = draft.put(symbol);
    if (place < 0) {
      this.slip ||= `That is more symbols than the row's ${draft.pegs.length} places.`;
    }
    return place;
  }

  /** Takes back the last letter, whether or not that made a peg. */
  undo() {
    const last = this.#strokes.pop();
    if (last) {
      this.#restore(last);
    } else {
      this.rest();
    }
  }

  /** Takes the row as it is seen. */
  rest() {
    this.#strokes = [];
    this.slip = "";
  }

  /** @param {string[]} letters */
  #spells(letters) {
    return letters.some((letter) => !this.symbols.includes(letter)) && this.names.some((name) => name.startsWith(letters.join("")));
  }

  /** @param {Stroke} stroke */
  #restore({ pegs, cursor, slip }) {
    Object.assign(this.draft, { pegs: [...pegs], cursor });
    this.slip = slip;
  }
}
