import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".cache/", "build/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { curly: "error", eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["internal/offline/worker/*.js"], languageOptions: { globals: { Go: "readonly", RELEASE_FILES: "readonly" } } },
];
