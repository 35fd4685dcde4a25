// For each kind of job and each implementation: prepares the input in its fastest format, and
// returns the function to time. That function returns one number, on which all must agree.

import { kmeans as mlKmeans } from "ml-kmeans";
import { PCA } from "ml-pca";
import Papa from "papaparse";
import { ckmeans } from "simple-statistics";
import skmeans from "skmeans";
import { createRandom, formatCsv, splitRows } from "./data.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const createLabels = ({ values, width }) =>
  Uint32Array.from({ length: values.length / width }, (_, row) => row % 8);
const computeInitialCentres = (peers, { values, width }) =>
  splitRows({ values: peers.kmeans(values, width, 8, 0, 1, 1).subarray(1), width });
const encodeCsv = (data, rowPrefix) => new TextEncoder().encode(formatCsv(data, rowPrefix));

function computeNaiveSilhouette({ values, width }, labels) {
  const [n, sizes, sums] = [labels.length, new Float64Array(8), new Float64Array(8)];
  for (const label of labels) sizes[label]++;
  let total = 0;
  for (let i = 0; i < n; i++) {
    sums.fill(0);
    for (let j = 0; j < n; j++) {
      let squared = 0;
      for (let v = 0; v < width; v++) {
        const difference = values[i * width + v] - values[j * width + v];
        squared += difference * difference;
      }
      sums[labels[j]] += Math.sqrt(squared);
    }
    const a = sums[labels[i]] / (sizes[labels[i]] - 1);
    const b = Math.min(
      ...sums.map((it, label) => (label === labels[i] ? Infinity : it / sizes[label])),
    );
    total += (b - a) / Math.max(a, b);
  }
  return total / n;
}

/** Returns the mean gap, with reference tables in the box of the variables. */
function computeNaiveGap(peers, { values, width }) {
  const random = createRandom(1);
  const columns = Array.from({ length: width }, (_, column) =>
    values.filter((_, index) => index % width === column),
  );
  const ranges = columns.map((column) => [Math.min(...column), Math.max(...column)]);
  const sampleUniform = (_, index) =>
    ranges[index % width][0] + random() * (ranges[index % width][1] - ranges[index % width][0]);
  const computeMeanLogInertia = (table, seed) =>
    sum(
      Array.from({ length: 10 }, (_, k) =>
        Math.log(peers.kmeans(table, width, k + 1, 100, k ? 10 : 1, seed)[0]),
      ),
    ) / 10;
  return (
    sum(
      Array.from({ length: 100 }, (_, seed) =>
        computeMeanLogInertia(values.map(sampleUniform), seed),
      ),
    ) /
      100 -
    computeMeanLogInertia(values, 0)
  );
}

const bindInput = (input, call) => () => call(input);

export const IMPLEMENTATIONS = {
  tree: {
    // In single precision, or among ties, another pair may merge first.
    getTolerance: ({ shape, linkage }) => (shape === "ties" && linkage !== "single" ? 0.1 : 0.01),
    grappe:
      ({ grappe, data, linkage }) =>
      () =>
        sum(grappe.agglomerate(data, { linkage }).heights),
    kodama: ({ peers, data, linkage }) =>
      bindInput(Float32Array.from(data.values), (values) =>
        sum(peers.linkage(values, data.width, linkage)),
      ),
  },
  kmeans: {
    getTolerance: () => 1e-3,
    grappe: ({ grappe, peers, data }) =>
      bindInput(computeInitialCentres(peers, data), (centres) =>
        sum(grappe.kmeans(data, { centres, algorithm: "lloyd" }).centres.flat()),
      ),
    kmeans_uni:
      ({ peers, data }) =>
      () =>
        sum(peers.kmeans(data.values, data.width, 8, 500, 1, 1).subarray(1)),
    "ml-kmeans": ({ peers, data }) =>
      bindInput([splitRows(data), computeInitialCentres(peers, data)], ([rows, initialization]) =>
        sum(
          mlKmeans(rows, 8, {
            initialization,
            maxIterations: 500,
            tolerance: 1e-300,
          }).centroids.flat(),
        ),
      ),
    skmeans: ({ peers, data }) =>
      bindInput([splitRows(data), computeInitialCentres(peers, data)], ([rows, start]) =>
        sum(skmeans(rows, 8, structuredClone(start), 500).centroids.flat()),
      ),
  },
  silhouette: {
    getTolerance: () => 1e-9,
    grappe: ({ grappe, data }) =>
      bindInput(createLabels(data), (labels) => grappe.silhouette(data, labels).mean),
    "plain loop": ({ data }) =>
      bindInput(createLabels(data), (labels) => computeNaiveSilhouette(data, labels)),
  },
  gap: {
    // The two implementations sample different reference tables.
    getTolerance: () => 0.03,
    grappe:
      ({ grappe, data }) =>
      () =>
        sum(grappe.gap(data, { maxK: 10, references: 100, starts: 10, box: "variables" }).gaps) /
        10,
    kmeans_uni:
      ({ peers, data }) =>
      () =>
        computeNaiveGap(peers, data),
  },
  pca: {
    getTolerance: () => 1e-4,
    grappe:
      ({ grappe, data }) =>
      () =>
        Math.abs(grappe.pca(data).individuals.coordinates[0][0]),
    "linfa-linalg":
      ({ peers, data }) =>
      () =>
        Math.abs(peers.pca(data.values, data.width)[data.width]),
    "ml-pca": ({ data }) =>
      bindInput(splitRows(data), (rows) =>
        Math.abs(
          new PCA(rows, { scale: true, method: "covarianceMatrix" }).predict(rows).get(0, 0),
        ),
      ),
  },
  cuts: {
    getTolerance: () => 1e-9,
    grappe:
      ({ grappe, data }) =>
      () =>
        grappe.optimalCuts(data.values, 8).sizes[3],
    ckmeans: ({ data }) => bindInput([...data.values], (values) => ckmeans(values, 8)[3].length),
  },
  read: {
    getTolerance: () => 0,
    grappe: ({ grappe, data, rowPrefix }) =>
      bindInput(encodeCsv(data, rowPrefix), async (bytes) =>
        (await grappe.readTable(bytes)).columns.at(-1).values.at(-1),
      ),
    "Papa Parse": ({ data, rowPrefix }) =>
      bindInput(encodeCsv(data, rowPrefix), (bytes) =>
        Papa.parse(new TextDecoder().decode(bytes), { dynamicTyping: true, skipEmptyLines: true })
          .data.at(-1)
          .at(-1),
      ),
  },
};
