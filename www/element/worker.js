// The worker's entry point. Each worker runs one task and is then terminated.

import { TASKS } from "./tasks.js";

/** @param {MessageEvent<{ task: keyof typeof TASKS, module: WebAssembly.Module, input: Uint8Array, name?: string }>} event */
self.onmessage = ({ data: { task, module, input, name } }) =>
  TASKS[task](module, input, { name, onProgress: (fraction) => postMessage({ fraction }) }).then(
    (result) => postMessage({ result }, { transfer: [result.buffer] }),
    (error) => postMessage({ error: String(error) }),
  );

postMessage({ started: true });
