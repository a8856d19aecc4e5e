// Downloads the release's two large files in pieces. Each piece is kept as it arrives, so a download that is cut off goes on from there.
// They are in IndexedDB, since other apps on the same origin often clear all of Cache Storage.

import { storageName } from "./folder.js";
import { committed, openDatabase } from "./indexeddb.js";
import { notDownloaded } from "./problems.js";

/** @type {{program: string[], sqlite: string[]}} each compressed file, as the hashes of its pieces */
// @ts-expect-error release/site defines it
export const files = RELEASE_FILES;
const hashes = Object.values(files).flat();

/** @param {(fraction: number) => void} [report] */
export async function download(report) {
  for (const [index, hash] of hashes.entries()) {
    await piece(hash);
    report?.((index + 1) / hashes.length);
  }
}

/**
 * Gives a piece, which it downloads unless it is kept already.
 * @param {string} hash
 * @returns {Promise<ArrayBuffer>}
 */
export async function piece(hash) {
  let bytes = await withPieces((store) => store.get(hash));
  if (!bytes) {
    bytes = await fetchPiece(hash).catch(notDownloaded);
    await withPieces((store) => store.put(bytes, hash));
  }
  return bytes;
}

/**
 * It refuses a piece that was cut short, or a page that the host sent in its place.
 * @param {string} hash the start of its SHA-256
 */
async function fetchPiece(hash) {
  const response = await fetch(`pieces/${hash}.bin`, { cache: "no-store" });
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(hash) ? bytes : notDownloaded();
}

/** Deletes the pieces of other releases. */
export async function prune() {
  const others = (await withPieces((store) => store.getAllKeys())).filter((hash) => !hashes.includes(String(hash)));
  await Promise.all(others.map((hash) => withPieces((store) => store.delete(hash))));
}

/**
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 */
async function withPieces(use) {
  const database = await openDatabase(`${storageName} download`, ["pieces"]);
  const transaction = database.transaction("pieces", "readwrite");
  const request = use(transaction.objectStore("pieces"));
  await committed(transaction).finally(() => database.close());
  return request.result;
}
