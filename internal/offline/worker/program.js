// Starts the Go program on the stored games.

import initSQLite from "@sqlite.org/sqlite-wasm";
import { decompress } from "fzstd";
import "wasm_exec.js"; // from the Go toolchain that built the program

import { StoredFile } from "./blocks.js";
import { Database } from "./database.js";
import { files, piece } from "./download.js";
import { folder, storageName } from "./folder.js";
import { Problem } from "./problems.js";

/**
 * @typedef {object} Question a request, as main.go takes it
 * @property {string} method
 * @property {string} address from the top of the folder, with a slash first
 * @property {string} type of the body
 * @property {Uint8Array} body
 * @property {string} cookie
 * @property {() => Promise<void>} pause lets other requests run
 *
 * @typedef {{status: number, headers: Record<string, string>, body: Uint8Array<ArrayBuffer>}} Answer
 *
 * @typedef {object} Host what main.go is started with
 * @property {string} folder
 * @property {Database} database
 * @property {(serve: (question: Question, answer: (answer: Answer) => void) => void) => void} started
 * @property {(cause: string) => void} failed
 *
 * @typedef {{ask: (question: Question) => Promise<Answer>, usable: () => boolean}} Program
 */

/** @returns {Promise<Program>} */
export async function startProgram() {
  // @ts-expect-error wasm_exec.js defines it
  const go = new Go();
  go.env = { GOGC: "400", GOMEMLIMIT: "192MiB" }; // a small heap would be collected several times on the way to the first page
  const [instance, sqlite, file] = await Promise.all([
    compile(files.program).then((module) => WebAssembly.instantiate(module, go.importObject)),
    compile(files.sqlite).then(startSQLite),
    StoredFile.open(storageName),
  ]);
  const database = new Database(sqlite, file);
  /** @type {Set<(cause: string) => void>} one for each question that has no answer yet */
  const waiting = new Set();
  return new Promise((resolve, reject) => {
    /** @type {Host} */
    const host = {
      folder,
      database,
      started: (serve) => resolve({
        ask: (question) => new Promise((answered, failed) => {
          waiting.add(failed);
          serve(question, (answer) => waiting.delete(failed) && answered(answer));
        }),
        usable: () => !go.exited && !database.stale,
      }),
      failed: (cause) => reject(new Problem(`Your games could not be opened, and are left as they were: ${cause}`)),
    };
    Object.assign(globalThis, { codebreaker: host });
    go.run(instance).then(() => waiting.forEach((fail) => fail("it crashed")), reject);
  });
}

/**
 * Compiles one of the release's files. Unpacking it is slow, so the cache has an unpacked copy if there is room.
 * @param {string[]} hashes of its pieces
 */
async function compile(hashes) {
  const cache = await caches.open(storageName);
  const key = `?${hashes}`;
  const cached = await cache.match(key);
  if (cached) {
    return WebAssembly.compileStreaming(cached);
  }
  const packed = await new Blob(await Promise.all(hashes.map(piece))).arrayBuffer();
  const wasm = /** @type {Uint8Array<ArrayBuffer>} */ (decompress(new Uint8Array(packed)));
  await cache.put(key, new Response(wasm, { headers: { "Content-Type": "application/wasm" } })).catch(() => {});
  return WebAssembly.compile(wasm);
}

/**
 * @param {WebAssembly.Module} module
 * @returns {ReturnType<initSQLite>}
 */
function startSQLite(module) {
  const unused = { "kvvfs": true, "opfs": true, "opfs-vfs": true, "opfs-sahpool": true, "opfs-wl": true };
  Object.assign(globalThis, { sqlite3ApiConfig: { disable: { vfs: unused } } });
  /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void) => Promise<void>} */
  const instantiateWasm = async (imports, done) => done(await WebAssembly.instantiate(module, imports), module);
  // @ts-expect-error its types leave out Emscripten's options
  return initSQLite({ instantiateWasm });
}
