// Runs before the page is drawn. Where scripts are off or blocked it never does, and plain fields stand in for the editor.

document.documentElement.classList.add("scripts");
