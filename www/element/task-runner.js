// Starts a worker for a task, and terminates it on a reply or on Cancel.

import { loadModule, loadText } from "./assets.js";
import { TASKS } from "./tasks.js";

/** A classic worker made from a blob is the one kind that starts in every host that allows any.
 * @returns {Promise<Worker>} */
async function spawnWorker() {
  const url = URL.createObjectURL(
    new Blob([await loadText("worker.js")], { type: "text/javascript" }),
  );
  return new Promise((resolve, reject) => {
    const worker = new Worker(url);
    worker.onmessage = () => resolve(worker);
    worker.onerror = reject;
  }).finally(() => URL.revokeObjectURL(url));
}

/**
 * @param {keyof typeof TASKS} task
 * @param {Uint8Array} input
 * @param {AbortSignal} signal
 * @param {import("./tasks.js").TaskOptions} options
 */
export async function runTask(task, input, signal, { name, onProgress } = {}) {
  const module = await loadModule(task);
  const worker = await spawnWorker().catch(() => undefined);
  /** @type {Promise<Uint8Array>} */
  const reply = new Promise((resolve, reject) => {
    signal.throwIfAborted();
    if (!worker) return resolve(TASKS[task](module, input, { name }));
    signal.addEventListener("abort", reject);
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      if ("fraction" in data) onProgress?.(data.fraction);
      else if ("error" in data) reject(new Error(data.error));
      else resolve(data.result);
    };
    worker.postMessage({ task, module, input, name }, [input.buffer]);
  });
  return reply.finally(() => worker?.terminate());
}

/** Lets the main thread handle input between two copies of a large table. */
export const yieldToEventLoop = () => new Promise((resolve) => setTimeout(resolve));
