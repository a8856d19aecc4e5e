// Turns typed text into pegs, so that the row is never other than what was typed.

/**
 * The character that a key types. A key with no Latin letter or digit on it goes by its position,
 * so that Russian and Arabic keyboards work, and so does the top row of an AZERTY one.
 * @param {KeyboardEvent} event
 * @returns {string} a capital, a digit or a mark, or "" for a key such as Enter
 */
export function character({ key, code, shiftKey }) {
  const typed = key.normalize("NFKC").toUpperCase();
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  if (/^[A-Z\d]+$/.test(typed)) {
    return typed.length === 1 ? typed : "";
  }
  if (letter && /[\p{L}\p{M}]/u.test(typed)) {
    return letter;
  }
  return digit && !shiftKey ? digit : [...typed].length === 1 ? typed : "";
}

/** What counts in a code. Anything else only separates. */
export const significant = /[\p{L}\d]/u;

/** Reads a code as package game does, but key by key. The table in internal/game/testdata holds the two together. */
export class Typing {
  /** What has been typed since the row was last changed in another way. */
  text = "";
  /** The row as it was before that. */
  #start = { pegs: [""], cursor: 0 };
  /** The text from the first character that is no peg, if there is one. */
  unread = "";
  /** What was typed once the row was full. */
  overflow = "";

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {string[]} symbols
   * @param {Map<string, string>} names the symbol for each colour's name, in capitals
   */
  constructor(draft, symbols, names) {
    this.draft = draft;
    this.symbols = symbols;
    this.names = names;
  }

  /** Whether the last word may yet become the name of a colour. */
  get unfinished() {
    const word = /[A-Z]+$/.exec(this.text)?.[0];
    return [...this.names.keys()].some((name) => word && name !== word && name.startsWith(word));
  }

  /**
   * @param {string} typed one character
   * @returns {number} the last place filled, or -1
   */
  type(typed) {
    if (!this.text) {
      this.#start = { pegs: [...this.draft.pegs], cursor: this.draft.cursor };
    }
    this.text += typed;
    return this.#read();
  }

  /** Takes back all that could not be read, or else the last character. */
  undo() {
    this.text = this.text.slice(0, -this.unread.length || -1);
    this.#read();
  }

  /** Takes the row as it is seen. */
  reset() {
    this.text = this.unread = this.overflow = "";
  }

  /** Fills the row afresh from all the text, since a letter can change what those before it mean: "gr" is G R, and "green" is G. */
  #read() {
    Object.assign(this.draft, { pegs: [...this.#start.pegs], cursor: this.#start.cursor });
    const numbered = /^[^A-Z]*\d/.test(this.text) && !/\d/.test(this.symbols.join(""));
    let rest = this.text;
    let place = -1;
    while (rest && this.draft.cursor >= 0) {
      const [length, symbol] = numbered ? [1, this.symbols[Number(rest[0]) - 1]] : this.#first(rest);
      if (symbol) {
        place = this.draft.put(symbol);
      } else if (significant.test(rest[0])) {
        break;
      }
      rest = rest.slice(length);
    }
    const full = this.draft.cursor < 0;
    this.unread = full ? "" : rest;
    this.overflow = full ? rest.replace(/^[\s=:,]+/, "") : "";
    return place;
  }

  /**
   * The first peg in some text: a colour's whole name, or a symbol.
   * @param {string} text
   * @returns {[number, string | undefined]} how many characters it takes, and its symbol
   */
  #first(text) {
    for (const [name, symbol] of this.names) {
      const spelt = new RegExp(`^${[...name].join("[^\\p{L}\\d]*")}`, "u").exec(text);
      if (spelt) {
        return [spelt[0].length, symbol];
      }
    }
    return [1, this.symbols.find((symbol) => symbol === text[0])];
  }
}
