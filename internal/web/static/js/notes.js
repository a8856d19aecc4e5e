// A draft's notes by place. They know nothing of the page or of the clues. A note is a place and a symbol: "2C".

/** @typedef {{out: string[], real?: string[]}} State */

const maxUndos = 100;

export class Notes {
  /**
   * @param {import("./draft.js").Draft} draft
   * @param {string[]} every note of the board
   */
  constructor(draft, every) {
    this.draft = draft;
    this.every = every;
  }

  /** Those that are crossed out, oldest first. */
  get out() {
    return this.draft.notes.at(-1)?.out ?? [];
  }

  /** While the player pretends, what was out before. */
  get real() {
    return this.draft.notes.at(-1)?.real;
  }

  /** @param {string} name a note, or a symbol for its notes in every place */
  isOut(name) {
    return this.#named(name).every((note) => this.out.includes(note));
  }

  /** @param {string} name as for isOut */
  toggle(name) {
    this.#mark(this.#named(name), this.isOut(name) ? this.#named(name) : []);
  }

  /** @param {string} note the one to leave alone in its place */
  settle(note) {
    this.#mark(this.every.filter(([place]) => place === note[0]), [note]);
  }

  /** Starts to pretend, or drops all that was pretended. */
  pretend() {
    this.#keep(this.real ? { out: this.real } : { out: this.out, real: this.out });
  }

  undo() {
    this.draft.notes.pop();
  }

  /** Takes over the draft's crossed colours and held pegs, which come from a right click or from an earlier release. */
  takeOver() {
    const { crossed, held, pegs } = this.draft;
    crossed.splice(0).forEach((symbol) => this.toggle(symbol));
    held.forEach((kept, place) => kept && this.settle(place + 1 + pegs[place]));
    held.fill(false);
  }

  /** @param {string} name */
  #named(name) {
    return this.every.filter((note) => note.endsWith(name));
  }

  /**
   * @param {string[]} out to cross out
   * @param {string[]} back to bring back
   */
  #mark(out, back) {
    this.#keep({ out: [...new Set([...this.out, ...out])].filter((note) => !back.includes(note)), real: this.real });
  }

  /** @param {State} state */
  #keep(state) {
    this.draft.notes = [...this.draft.notes.slice(-maxUndos), state];
  }
}
