import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["dist", "coverage"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: "error",
      "no-nested-ternary": "error",
      // Statuses, mutations and the ledger are sparse records, so that a saved state stays small.
      "@typescript-eslint/no-dynamic-delete": "off",
    },
  },
  {
    files: ["src/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/consistent-type-imports": "error",
    },
  },
  {
    // A seed and its commands must decide a game, so the rules may read nothing else.
    files: ["src/content/**/*.ts", "src/engine/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", "Date", "process", "performance", "console", "Buffer"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
      "no-restricted-imports": ["error", { patterns: ["node:*"] }],
    },
  },
);
