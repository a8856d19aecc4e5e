// Fills in the settings of a custom board from the preset that it is to start from.

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) {
    return;
  }
  for (const [name, value] of new URLSearchParams(target.selectedOptions[0]?.dataset.settings)) {
    const input = target.form?.querySelector(`input[name=${name}]:not([type=hidden])`);
    if (input instanceof HTMLInputElement) {
      Object.assign(input, input.type === "checkbox" ? { checked: value === "true" } : { value });
    }
  }
});
