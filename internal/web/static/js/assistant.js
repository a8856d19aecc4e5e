// The assistant's answer is either tapped or typed. The server alone reads what is typed.

const answerField = () => /** @type {HTMLInputElement | null} */ (document.getElementById("answer"));

// Giving the answer in one way clears the other.
document.addEventListener("input", ({ target }) => {
  const field = answerField();
  if (field && target === field) {
    field.form?.querySelectorAll(":checked[type=radio]").forEach((count) => Object.assign(count, { checked: false }));
  } else if (field && target instanceof Element && target.matches(".counter [type=radio]")) {
    field.value = "";
  }
});

// Where the computer guesses there is no row to fill, so whatever is typed is the answer.
document.addEventListener("keydown", (event) => {
  const field = answerField();
  const typed = /^\S$/u.test(event.key);
  const inField = event.target instanceof Element && event.target.matches("select, textarea, input:not(.counter *)");
  if (field && typed && !inField && !field.form?.dataset.parser && !event.ctrlKey && !event.metaKey && !event.altKey) {
    field.focus(); // the key then types into it
  }
});
