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

/** @type {WeakMap<Element, Node[]>} what a notice said before the script wrote over it */
const original = new WeakMap();

/**
 * Shows a line under the board, and has it said.
 * @param {Element | string} message an element gives up its content
 */
export function notify(message) {
  const notice = document.getElementById("notice");
  announce(typeof message === "string" ? message : message.textContent);
  if (notice) {
    clearNotice();
    original.set(notice, [...notice.childNodes]);
    notice.replaceChildren(...(typeof message === "string" ? [message] : message.childNodes));
  }
}

/** Takes back a refusal, or whatever else was last shown under the board. */
export function clearNotice() {
  const notice = document.getElementById("notice");
  if (notice && (original.has(notice) || notice.matches(".refusal"))) {
    notice.replaceChildren(...(original.get(notice) ?? []));
    notice.classList.remove("refusal");
    original.delete(notice);
    document.querySelector(".row.broken")?.classList.remove("broken");
  }
}

/**
 * Shows why something was not done, and has it said. It marks the row that an element cites.
 * @param {Element | string} message
 */
export function refuse(message) {
  notify(message);
  document.getElementById("notice")?.classList.add("refusal");
  const pegboard = document.getElementById("pegboard");
  if (typeof message !== "string") {
    pegboard?.querySelectorAll(".played")[Number(message.getAttribute("data-row")) - 1]?.classList.add("broken");
  }
  pegboard?.classList.add("shaken");
  setTimeout(() => pegboard?.classList.remove("shaken"), 300);
}
