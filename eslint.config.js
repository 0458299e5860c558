import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/dist", "**/build", "**/target", "**/.cache"]),
  js.configs.recommended,
  // Tests run in Node and hand functions to a browser, so one file may use both sets.
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["js/**/*.ts", "www/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
  },
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "prefer-const": "error",
      "max-lines": ["error", 400],
    },
  },
);
