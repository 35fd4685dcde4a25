// Runs the jobs whose names match all the command-line patterns, and prints a Markdown table.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { build } from "esbuild";
import { readTable } from "../dist/grappe-api.js";
import { startSite } from "../tests/browser/harness.js";
import { IMPLEMENTATIONS } from "./implementations.js";
import { JOBS } from "./jobs.js";
import { benchmarkPage } from "./page.js";

const matchesFilter = (name) => process.argv.slice(2).every((word) => new RegExp(word).test(name));
const site = await startSite();
const { outputFiles } = await build({
  entryPoints: ["bench/worker.js"],
  bundle: true,
  write: false,
  format: "esm",
  loader: { ".wasm": "binary" },
});
// A cross-origin isolated page has a higher-resolution timer.
const headers = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};
site.serve("/bench.js", outputFiles[0].text, headers);
const page = await site.open({ after() {} }, "<p>", { headers });

const columns = (await readTable(readFileSync("www/data/iris.csv"))).columns.slice(0, 4);
const iris = {
  values: Float64Array.from({ length: 600 }, (_, index) => columns[index % 4].values[index >> 2]),
  width: 4,
};

async function measureJob(job, implementation) {
  const measurement = await page.evaluate(
    async (task) => {
      const worker = new Worker("/bench.js", { type: "module" });
      worker.postMessage(task);
      const { data } = await new Promise((resolve) =>
        Object.assign(worker, { onmessage: resolve }),
      );
      worker.terminate();
      return data;
    },
    { job, implementation, iris },
  );
  if (measurement.error) throw new Error(`${job.name}, ${implementation}: ${measurement.error}`);
  return { implementation, ...measurement };
}

const formatNumber = (value) => (value === undefined ? "–" : value.toFixed(value < 20 ? 1 : 0));
const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

console.log(`${cpus()[0].model}, Chromium ${page.context().browser().version()}\n`);
printRow([
  "Job",
  "Grappe, ms",
  "Fastest peer",
  "ms",
  "Warm ratio",
  "Cold ratio",
  "Aim",
  "Grappe, MB",
  "Peer, MB",
]);
printRow(Array(9).fill("---"));
for (const job of JOBS.filter((it) => matchesFilter(it.name))) {
  const { getTolerance, grappe: _, ...peerImplementations } = IMPLEMENTATIONS[job.kind];
  const grappeResult = await measureJob(job, "grappe");
  const peers = [];
  for (const implementation of job.hasNoPeer ? [] : Object.keys(peerImplementations))
    peers.push(await measureJob(job, implementation));
  for (const peer of peers.filter(
    (it) => !(Math.abs(it.result / grappeResult.result - 1) <= getTolerance(job)),
  )) {
    console.error(
      `${job.name}: ${peer.implementation} gives ${peer.result}, and Grappe ${grappeResult.result}`,
    );
    process.exitCode = 1;
  }
  const [peer] = peers.sort((a, b) => a.warm - b.warm);
  const [warm, cold] = peer
    ? [peer.warm / grappeResult.warm, Math.min(...peers.map((it) => it.cold)) / grappeResult.cold]
    : [];
  const targetLabel = job.targetRatio
    ? `${job.targetRatio}${warm < job.targetRatio ? ", short" : ""}`
    : "–";
  printRow([
    job.name,
    formatNumber(grappeResult.warm),
    peer?.implementation ?? "–",
    formatNumber(peer?.warm),
    formatNumber(warm),
    formatNumber(cold),
    targetLabel,
    formatNumber(grappeResult.memory),
    formatNumber(peer?.memory),
  ]);
}
await benchmarkPage(site, matchesFilter, (name, ...values) =>
  values.length ? printRow([name, ...values.map(formatNumber)]) : console.log(name),
);
await site.stop();
