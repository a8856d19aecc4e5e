// SQLite for driver.go. A service worker has no files, so the database is in memory, and is stored after each commit.

import { storageProblem } from "./problems.js";

/** @typedef {import("@sqlite.org/sqlite-wasm").SqlValue} Value */

export class Database {
  #sqlite;
  #file;
  #db;
  /** @type {Map<string, import("@sqlite.org/sqlite-wasm").PreparedStatement>} */
  #statements = new Map();
  /** Whether a save has failed. What is stored may then be another worker's, so it should be read again. */
  stale = false;

  /**
   * @param {import("@sqlite.org/sqlite-wasm").Sqlite3Static} sqlite
   * @param {import("./blocks.js").StoredFile} file
   */
  constructor(sqlite, file) {
    this.#sqlite = sqlite;
    this.#file = file;
    this.#db = this.#open();
  }

  #open() {
    const { capi, wasm, oo1 } = this.#sqlite;
    const db = new oo1.DB(":memory:");
    const { size } = this.#file;
    const start = wasm.alloc(size + 1); // never of nothing
    this.#file.copyTo(wasm.heap8u().buffer, start);
    db.checkRc(capi.sqlite3_deserialize(db, "main", start, size, size, capi.SQLITE_DESERIALIZE_FREEONCLOSE | capi.SQLITE_DESERIALIZE_RESIZEABLE));
    return db.exec("PRAGMA page_size = 4096; PRAGMA foreign_keys = ON");
  }

  /**
   * Runs a statement, or several that have no arguments, and counts the rows that it changed.
   * @param {string} sql
   * @param {Value[]} args
   */
  exec(sql, ...args) {
    if (args.length > 0) {
      this.query(sql, ...args);
    } else {
      this.#db.exec(sql);
    }
    return this.#db.changes();
  }

  /**
   * @param {string} sql with the parameters $1, $2 and so on
   * @param {Value[]} args
   */
  query(sql, ...args) {
    const statement = this.#statements.get(sql) ?? this.#db.prepare(sql.replace(/\$(?=\d)/g, "?"));
    this.#statements.set(sql, statement);
    try {
      args.forEach((arg, index) => statement.bind(index + 1, arg));
      const cells = [];
      while (statement.step()) {
        cells.push(...statement.get([]).map((cell) => (typeof cell === "bigint" ? String(cell) : cell)));
      }
      return { columns: statement.columnCount, cells };
    } finally {
      statement.reset();
    }
  }

  /**
   * Stores what has been committed, or else goes back to what was stored before.
   * @returns {Promise<string>} what to tell the player, if it failed
   */
  async save() {
    const { capi, wasm } = this.#sqlite;
    const size = this.#db.selectValue("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
    try {
      const start = capi.sqlite3_serialize(this.#db, "main", 0, capi.SQLITE_SERIALIZE_NOCOPY);
      await this.#file.save(wasm.heap8u().buffer, start, Number(size));
      return "";
    } catch (error) {
      this.stale = true;
      this.#statements.clear();
      this.#db.close();
      this.#db = this.#open();
      const closed = error instanceof DOMException && error.name === "InvalidStateError"; // as it is when the site's data is cleared
      return closed
        ? "That was not saved. This browser may have cleared your games. Load the page again to see."
        : `That was not saved. ${storageProblem(error)}`;
    }
  }
}
