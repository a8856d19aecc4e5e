// Sets up the board on each page, and keeps its draft: in storage, across tabs, and while a guess is on its way.

import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { watchInput } from "./input.js";
import { all, Row } from "./row.js";
import { loadDraft, removeDraft, saveDraft } from "./storage.js";
import { isSending, loadAssets } from "./swap.js";

/** @typedef {(editor: Editor) => unknown} Edit what one key, tap or drag does */
/** @typedef {(edit: Edit) => unknown} Apply makes an edit now, or keeps it for the next row if this one is on its way */

/** @type {Edit[]} those made for the next row while this one was on its way */
let queued = [];
let listening = new AbortController();

/** @type {{draft: Draft, save: () => void} | undefined} the draft on the page. Its form gets a "draw" event whenever it has been drawn. */
export let editing;

/** Keeps the latest guess in view where the rows are too many for the screen, however the room for them changes. */
const fitting = new ResizeObserver(([{ target: rows }]) => {
  const latest = rows.querySelector(".played:not(:has(+ .played))")?.getBoundingClientRect();
  if (latest) {
    rows.scrollTop += latest.bottom + (rows.querySelector(".current")?.clientHeight ?? 0) - rows.getBoundingClientRect().bottom;
  }
});

/** Sets up the board on the page, if it has one, in place of the one before. */
export function mountPegboard() {
  const form = /** @type {HTMLFormElement | null} */ (document.getElementById("pegboard"));
  listening.abort();
  listening = new AbortController();
  editing = undefined;
  if (form?.dataset.parser) {
    mountEditor(form, listening.signal);
  } else if (form?.dataset.draft && !form.querySelector(".notes")) {
    removeDraft(form.dataset.draft);
  }
  queued = [];
  fitting.disconnect();
  for (const rows of form ? all(form, ".rows") : []) {
    rows.style.setProperty("--row-count", String(rows.childElementCount));
    fitting.observe(rows);
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {AbortSignal} signal
 */
function mountEditor(form, signal) {
  const key = form.dataset.draft;
  const row = new Row(form);
  const draft = Object.assign(new Draft(row.slots.length), key && loadDraft(key));
  const editor = new Editor(draft, row);

  function draw() {
    row.draw(draft);
    form.dispatchEvent(new Event("draw"));
    if (row.notesAssets && (draft.noting || draft.notes.length || row.guesses.length)) { // a first visit does without them
      loadAssets(document.importNode(row.notesAssets.content, true));
    }
  }

  function save() {
    draw();
    if (key) {
      saveDraft(key, draft);
    }
  }

  /** Takes up what another tab has done to the draft. */
  function reload() {
    const before = JSON.stringify(draft);
    if (JSON.stringify(Object.assign(draft, key && loadDraft(key))) !== before) {
      editor.typing.reset();
      draw();
    }
  }

  /** @type {Apply} */
  function apply(edit) {
    if (isSending(form)) {
      queued.push(edit);
      return false;
    }
    const result = edit(editor);
    save();
    return result;
  }

  if (!key) {
    draft.fill([...row.field.value].filter((symbol) => row.palette.has(symbol)).join(""));
  }
  if (!key || draft.catchUp(row.guesses)) {
    queued.forEach((edit) => edit(editor));
  }
  editing = { draft, save };
  save();

  watchInput(form, apply, signal);
  addEventListener("storage", reload, { signal });
  addEventListener("pageshow", reload, { signal });
  form.addEventListener("submit", (event) => {
    if (!isSending(form)) {
      queued = [];
      if (!apply(() => editor.submit())) {
        event.preventDefault();
      }
    }
  });
}
