// The long-running tasks. They run in a worker, or on the main thread if the host forbids workers.

import * as archiver from "../generated/archive.js";
import * as textDecoder from "../generated/import.js";
import * as lab from "../generated/lab.js";
import * as workbookDecoder from "../generated/workbook.js";

/** @typedef {{ name?: string, onProgress?: (fraction: number) => void }} TaskOptions `name` is a file name. */
/** @typedef {(module: WebAssembly.Module, input: Uint8Array, options: TaskOptions) => Promise<Uint8Array>} Task */

/** @type {Task} */
const runJob = async (module, input, { onProgress = () => {} }) => {
  await lab.default({ module_or_path: module });
  return lab.runJob(input, onProgress);
};

/** @param {typeof textDecoder | typeof workbookDecoder} bindings @returns {Task} */
const createDecodeTask =
  (bindings) =>
  async (module, input, { name }) => {
    await bindings.default({ module_or_path: module });
    return bindings.open(input, name);
  };

/** @type {Task} */
const createArchive = async (module, input) => {
  await archiver.default({ module_or_path: module });
  return archiver.createArchive(input);
};

/** The tasks, by the name of the wasm module that each one needs. */
export const TASKS = {
  lab: runJob,
  archive: createArchive,
  import: createDecodeTask(textDecoder),
  workbook: createDecodeTask(workbookDecoder),
};
