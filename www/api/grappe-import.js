// The decoder of text files, which `readTable` loads on first use.

import init from "../generated/import.js";
import wasm from "../generated/import_bg.wasm";

await init({ module_or_path: wasm });

export { open } from "../generated/import.js";
