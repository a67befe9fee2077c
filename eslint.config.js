import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
    { ignores: ["build/", "build-*/", "dist/", ".cache/"] },
    js.configs.recommended,
    typescript.configs.strict,
    // tsc finds undefined names, and knows which globals exist.
    { rules: { "no-undef": "off", eqeqeq: "error" } },
);
