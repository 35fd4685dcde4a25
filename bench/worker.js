// Times one implementation on one job. Each gets a new worker, so that its first call is cold.

import * as peers from "../target/peers/glue/peers.js";
import bytes from "../target/peers/glue/peers_bg.wasm";
import { generateTable } from "./data.js";
import { IMPLEMENTATIONS } from "./implementations.js";

/** Warm calls stop when either limit is reached. */
const [MAX_WARM_CALL_COUNT, TIME_BUDGET_MS] = [25, 800];

async function timeJob({ job, implementation, iris }) {
  const memories = [];
  const { Instance } = WebAssembly;
  WebAssembly.Instance = class extends Instance {
    constructor(...args) {
      super(...args);
      memories.push(this.exports.memory);
    }
  };
  peers.initSync({ module: bytes });
  const grappe =
    implementation === "grappe" ? await import(`${location.origin}/grappe-api.js`) : undefined;
  const data = job.shape === "iris" ? iris : generateTable(job.shape, job.rowCount, job.width);
  const call = IMPLEMENTATIONS[job.kind][implementation]({ ...job, grappe, peers, data });
  const times = [];
  let result;
  for (
    let elapsedMs = 0;
    times.length <= MAX_WARM_CALL_COUNT && (times.length < 2 || elapsedMs < TIME_BUDGET_MS);
    elapsedMs += times.at(-1)
  ) {
    const start = performance.now();
    result = await call();
    times.push(performance.now() - start);
  }
  const [cold, ...warm] = times;
  const isWasm = ["grappe", "kodama", "kmeans_uni", "linfa-linalg"].includes(implementation);
  const memory = isWasm ? memories.at(-1).buffer.byteLength / 1e6 : undefined;
  return { result, cold, warm: warm.sort((a, b) => a - b)[(warm.length - 1) >> 1], memory };
}

self.onmessage = ({ data }) =>
  timeJob(data).then(postMessage, (error) => postMessage({ error: error.stack }));
