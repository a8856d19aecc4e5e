// Makes the sheet's Print button work.

document.getElementById("print")?.addEventListener("click", () => print());
