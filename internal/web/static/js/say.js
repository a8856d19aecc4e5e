// What the script has to tell the player.

/**
 * Has a screen reader say something.
 * @param {string} text
 */
export function announce(text) {
  const line = document.createElement("span"); // a new node, so that the same words are said again
  line.textContent = text.replace(/\s+/g, " ").trim();
  document.getElementById("announcer")?.replaceChildren(line);
}

/**
 * Shows a line under the board, and has it said.
 * @param {string} text
 */
export function notify(text) {
  const notice = document.getElementById("notice");
  notice?.replaceChildren(text);
  notice?.classList.remove("refusal");
  announce(text);
}

/**
 * Shows why something was not done, and has it said.
 * @param {string} text
 */
export function refuse(text) {
  notify(text);
  document.getElementById("notice")?.classList.add("refusal");
  shake();
}

/** Shakes the row being filled. */
export function shake() {
  const board = document.getElementById("board");
  board?.classList.add("shaken");
  setTimeout(() => board?.classList.remove("shaken"), 300);
}
