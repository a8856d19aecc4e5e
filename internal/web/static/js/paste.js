// Holds back a paste that is over the limit, so that it stays in its field, and tells of the wait for one that is sent.

const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("replies"));
field.addEventListener("input", () => {
  const over = new Blob([field.value]).size > Number(field.dataset.limit);
  field.setCustomValidity(over ? "That text is over the limit of 1 MiB. Paste just the part that has the replies." : "");
});
for (const type of ["submit", "pageshow"]) {
  addEventListener(type, ({ target }) => document.getElementById("reading")?.toggleAttribute("hidden", target !== field.form));
}
