// Holds back a paste that is over the limit, so that it stays in its field, and tells of the wait for one that is sent.

const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("replies"));
field.addEventListener("input", () => {
  const over = new Blob([field.value]).size > Number(field.dataset.limit);
  field.setCustomValidity(over ? "That text is over the limit of 1 MiB. Paste just the part that has the replies." : "");
});
field.form?.addEventListener("submit", () => document.getElementById("reading")?.removeAttribute("hidden"));
addEventListener("pageshow", () => document.getElementById("reading")?.setAttribute("hidden", ""));
