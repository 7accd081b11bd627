import js from "@eslint/js";
import globals from "globals";

/** The server joins the modules into one file, and understands only some imports and exports. */
const UNJOINABLE = [
  "ImportDefaultSpecifier",
  "ImportExpression",
  "ExportDefaultDeclaration",
  "ExportAllDeclaration",
  "ExportNamedDeclaration:not([declaration.type=/^(Function|Class)Declaration$/])",
  "ExportNamedDeclaration > FunctionDeclaration:matches([async=true], [generator=true])",
  "Identifier[name='modules']",
].map((selector) => ({ selector, message: "src/web/script.rs cannot join this." }));

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-eval": "error" } },
  {
    files: ["src/**"],
    languageOptions: { globals: globals.browser },
    rules: { "no-restricted-syntax": ["error", ...UNJOINABLE] },
  },
  // Tests run in Node, and hand some functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
