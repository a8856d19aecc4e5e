// Keeps one file in IndexedDB, as blocks, so that a change writes only the few that differ.

import { committed, openDatabase, result } from "./indexeddb.js";

const blockSize = 4096; // SQLite's page

/** A file as it was last stored. */
export class StoredFile {
  #storage;
  /** Counts the saves. Only whoever has seen the last one may make the next. */
  #revision;
  #blocks;

  /**
   * @param {IDBDatabase} storage
   * @param {number} revision
   * @param {ArrayBuffer[]} blocks
   */
  constructor(storage, revision, blocks) {
    this.#storage = storage;
    this.#revision = revision;
    this.#blocks = blocks.map((block) => new Int32Array(block));
  }

  /** @param {string} name */
  static async open(name) {
    const storage = await openDatabase(name, ["blocks", "revision"]);
    storage.onversionchange = () => storage.close();
    const reading = storage.transaction(["blocks", "revision"]);
    const [revision, blocks] = await Promise.all([result(reading.objectStore("revision").get(0)), result(reading.objectStore("blocks").getAll())]);
    return new StoredFile(storage, revision ?? 0, blocks);
  }

  get size() {
    return this.#blocks.length * blockSize;
  }

  /**
   * @param {ArrayBufferLike} memory
   * @param {number} start
   */
  copyTo(memory, start) {
    this.#blocks.forEach((block, index) => new Int32Array(memory, start + index * blockSize).set(block));
  }

  /**
   * Stores the file's new contents durably: all of them, or else none.
   * @param {ArrayBufferLike} memory
   * @param {number} start
   * @param {number} size a whole number of blocks
   */
  async save(memory, start, size) {
    const blocks = Array.from({ length: size / blockSize }, (_, index) => {
      const block = new Int32Array(memory, start + index * blockSize, blockSize / 4);
      return equal(block, this.#blocks[index]) ? this.#blocks[index] : block.slice();
    });
    const changed = [...blocks.keys()].filter((index) => blocks[index] !== this.#blocks[index]);
    if (changed.length === 0) {
      return;
    }
    const writing = this.#storage.transaction(["blocks", "revision"], "readwrite", { durability: "strict" });
    const revision = writing.objectStore("revision").get(0);
    revision.onsuccess = () => (revision.result ?? 0) === this.#revision || writing.abort();
    writing.objectStore("revision").put(this.#revision + 1, 0);
    changed.forEach((index) => writing.objectStore("blocks").put(blocks[index].buffer, index));
    await committed(writing);
    this.#revision++;
    this.#blocks = blocks;
  }
}

/**
 * @param {Int32Array} a
 * @param {Int32Array | undefined} b
 */
function equal(a, b) {
  let same = 0;
  while (b && same < a.length && a[same] === b[same]) {
    same++;
  }
  return same === a.length;
}
