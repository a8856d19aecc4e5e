// What the player is told when the browser will not run or keep the game.

/** An error whose message is fit to show. */
export class Problem extends Error {}

/** @returns {never} */
export function notDownloaded() {
  throw new Problem("The game could not be downloaded. Check your connection, then try again.");
}

/** @param {unknown} [error] from the browser's storage */
export function storageProblem(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError"
    ? "This device has no room left. Free some space, then try again."
    : "This browser would not store the game. If this is a private window, try an ordinary one.";
}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Problem) {
    return error.message;
  }
  return error instanceof DOMException ? storageProblem(error) : `The game could not run: ${error}`;
}
