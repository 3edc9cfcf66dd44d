import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["host/web/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["host/web/worker.js"], languageOptions: { globals: { RELEASE: "readonly" } } },
];
