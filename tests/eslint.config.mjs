import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  { files: ["server/web/**", "tests/browser/**"], languageOptions: { globals: globals.browser } },
];
