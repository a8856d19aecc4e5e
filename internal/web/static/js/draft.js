// The row that a player is filling, with their notes. It knows nothing of the page or of the rules.

export class Draft {
  /** @type {string[]} a symbol for each place, or "" */
  pegs;
  /** @type {boolean[]} the places that carry over to the next row */
  held;
  /** @type {string[]} the symbols that are crossed out */
  crossed = [];
  /** The notes are open. On a board with no notes by place, a tap then crosses out a colour or holds a place. */
  noting = false;
  /** @type {import("./notes.js").State[]} the notes by place, after each change to them */
  notes = [];
  /** The place that the next symbol goes in, or -1 when the row is full and none is chosen. */
  cursor = 0;
  /** How many rows had been played when this one was last seen. */
  seen = 0;

  /** @param {number} places */
  constructor(places) {
    this.pegs = Array(places).fill("");
    this.held = Array(places).fill(false);
  }

  get code() {
    return this.pegs.join("");
  }

  /**
   * Puts a symbol at the cursor.
   * @param {string} symbol
   * @returns {number} the place it went in, or -1 if there was no room
   */
  put(symbol) {
    const place = this.cursor;
    if (place >= 0) {
      this.pegs[place] = symbol;
      this.#seek(place);
    }
    return place;
  }

  /**
   * Takes out the peg at the cursor, or else the last one before it that is not held.
   * @returns {number} the place emptied, or -1
   */
  erase() {
    const loose = this.pegs.map((peg, place) => peg !== "" && !this.held[place]);
    const before = loose.lastIndexOf(true, this.cursor);
    const place = this.pegs[this.cursor] ? this.cursor : before >= 0 ? before : loose.lastIndexOf(true);
    if (place >= 0) {
      this.remove(place);
    }
    return place;
  }

  /** @param {number} place */
  remove(place) {
    this.pegs[place] = "";
    this.held[place] = false;
    this.cursor = place;
  }

  /**
   * Swaps the pegs of two places. Neither stays held.
   * @param {number} a
   * @param {number} b
   */
  swap(a, b) {
    [this.pegs[a], this.pegs[b]] = [this.pegs[b], this.pegs[a]];
    this.held[a] = this.held[b] = false;
    this.#seek(0);
  }

  /**
   * Sets the whole row. A held peg stays held only where it stays the same.
   * @param {string} code
   */
  fill(code) {
    this.held = this.held.map((held, place) => held && this.pegs[place] === code[place]);
    this.pegs = this.pegs.map((_, place) => code[place] ?? "");
    this.#seek(0);
  }

  /** Empties every place that is not held. */
  clear() {
    this.pegs = this.pegs.map((peg, place) => (this.held[place] ? peg : ""));
    this.#seek(0);
  }

  /** @param {-1 | 1} step */
  move(step) {
    const last = this.pegs.length - 1;
    this.cursor = this.cursor < 0 ? last : Math.min(Math.max(this.cursor + step, 0), last);
  }

  /** @param {number} place */
  toggleHold(place) {
    this.held[place] = !this.held[place] && this.pegs[place] !== "";
  }

  /** @param {string} symbol */
  toggleCross(symbol) {
    this.crossed = this.crossed.includes(symbol) ? this.crossed.filter((s) => s !== symbol) : [...this.crossed, symbol];
  }

  /**
   * Moves on to the next row if this one has been played since it was last seen.
   * @param {string[]} guesses all those played
   * @returns {boolean} whether it had
   */
  catchUp(guesses) {
    const played = guesses.slice(this.seen).includes(this.code);
    if (played) {
      this.clear();
    }
    this.seen = guesses.length;
    return played;
  }

  /**
   * Puts the cursor on the next empty place.
   * @param {number} from
   */
  #seek(from) {
    const next = this.pegs.indexOf("", from);
    this.cursor = next >= 0 ? next : this.pegs.indexOf("");
  }
}
