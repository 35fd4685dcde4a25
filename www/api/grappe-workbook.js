// The decoder of workbooks, which `readTable` loads on first use.

import init from "../generated/workbook.js";
import wasm from "../generated/workbook_bg.wasm";

await init({ module_or_path: wasm });

export { open } from "../generated/workbook.js";
