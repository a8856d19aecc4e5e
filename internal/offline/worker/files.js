// Downloads and keeps the release's two large files. Each is compressed, and named by a hash of its contents.

import { decompress } from "fzstd";

import { Problem } from "./problems.js";

/** @typedef {{name: string, size: number, sha256: string}} File */

/** @type {{program: File, sqlite: File}} */ // @ts-expect-error release/site defines it
export const files = RELEASE_FILES;

/**
 * Downloads the files that are not kept already.
 * @param {string} cacheName
 * @param {(fraction: number) => void} report
 */
export async function download(cacheName, report) {
  const cache = await caches.open(cacheName);
  const total = files.program.size + files.sqlite.size;
  let received = 0;
  await Promise.all(Object.values(files).map(async (file) => {
    if (!await cache.match(file.name)) {
      const packed = await fetchFile(file, (bytes) => report((received += bytes) / total)).catch((cause) => {
        throw new Problem("The game could not be downloaded. Check your connection, then try again.", { cause });
      });
      const wasm = /** @type {Uint8Array<ArrayBuffer>} */ (decompress(packed));
      await cache.put(file.name, new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
    }
  }));
}

/**
 * It refuses a file that was cut short, or a page that the host sent in its place.
 * @param {File} file
 * @param {(bytes: number) => void} count
 */
async function fetchFile(file, count) {
  const reader = (await fetch(file.name, { cache: "no-store" })).body?.getReader();
  const packed = new Uint8Array(file.size);
  for (let end = 0, chunk; (chunk = (await reader?.read())?.value); end += chunk.length) {
    packed.set(chunk, end);
    count(chunk.length);
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", packed));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== file.sha256) {
    throw new Error(`${file.name} is damaged`);
  }
  return packed;
}

/**
 * Compiles a file. If the browser has dropped it, it is downloaded again.
 * @param {string} cacheName
 * @param {File} file
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(cacheName, file) {
  const kept = await caches.match(file.name, { cacheName });
  return kept ? WebAssembly.compileStreaming(kept) : download(cacheName, () => {}).then(() => compile(cacheName, file));
}

/**
 * Deletes the files of other releases.
 * @param {string} cacheName
 */
export async function prune(cacheName) {
  const cache = await caches.open(cacheName);
  const others = (await cache.keys()).filter(({ url }) => !Object.values(files).some(({ name }) => url.endsWith(`/${name}`)));
  await Promise.all(others.map((request) => cache.delete(request)));
}
