import js from "@eslint/js";
import globals from "globals";

// `make test` runs on Debian 12, whose Node.js 18 lacks these.
const tooNew = ["toReversed", "toSorted", "toSpliced", "with", "groupBy", "withResolvers", "fromAsync", "isSubsetOf"].map(
  (property) => ({ property, message: "Node.js 18 does not have it." }),
);

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["tests/**", "server/api/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/{http,cli,contract,support}/**"], rules: { "no-restricted-properties": ["error", ...tooNew] } },
  { files: ["server/web/**", "tests/browser/**"], languageOptions: { globals: globals.browser } },
];
