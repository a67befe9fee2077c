// The package's entry in Node, which cannot fetch a file.
import { readFile } from "node:fs/promises";

import { load as loadFrom } from "./index.js";

export * from "./index.js";

export const load: typeof loadFrom = async (wasm = new URL("undercroft.wasm", import.meta.url)) =>
    loadFrom(typeof wasm === "string" || wasm instanceof URL ? await readFile(wasm) : wasm);
