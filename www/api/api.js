// The JavaScript API. It only packs arrays of rows, which would be slow to iterate from wasm.

import * as wasm from "../generated/api.js";
import module from "../generated/api_bg.wasm";

/** @import * as Api from "./grappe-api.d.ts" */

wasm.initSync({ module });

/** Converts an array of rows, or of numbers, to `{ values, width }`. Returns other values
 * unchanged.
 * @param {unknown} data */
function packRows(data) {
  if (ArrayBuffer.isView(data)) return { values: data, width: 1 };
  if (!Array.isArray(data)) return data;
  const width = typeof data[0] === "object" ? (data[0]?.length ?? 0) : 1;
  const values = new Float64Array(data.length * width);
  for (let row = 0; row < data.length; row++) {
    const cells = typeof data[row] === "object" && data[row] !== null ? data[row] : [data[row]];
    if (typeof cells.length !== "number") return undefined;
    if (cells.length !== width) return { ragged: [row, cells.length, width] };
    for (let column = 0; column < width; column++) {
      const cell = cells[column];
      values[row * width + column] = typeof cell === "number" ? cell : Number.NaN;
    }
  }
  return { values, width };
}

/** @type {typeof Api.readTable} */
export async function readTable(source, options) {
  if (typeof source === "string") return wasm.readTable(source, options);
  const isFile =
    source instanceof Blob || source instanceof ArrayBuffer || ArrayBuffer.isView(source);
  if (!isFile) return wasm.readTable(undefined, options);
  const size = source instanceof Blob ? source.size : source.byteLength;
  if (size > wasm.mostBytes()) return wasm.readTable(size, options);
  const buffer = source instanceof Blob ? await source.arrayBuffer() : source;
  const bytes = ArrayBuffer.isView(buffer)
    ? new Uint8Array(buffer.buffer, buffer.byteOffset, size)
    : new Uint8Array(buffer);
  const decoder = wasm.isWorkbook(bytes.subarray(0, 8))
    ? import("./grappe-workbook.js")
    : import("./grappe-import.js");
  return wasm.readTable((await decoder).open(bytes, ""), options);
}

/** @param {(data: unknown, ...rest: any[]) => any} analyse
 * @returns {(data: unknown, ...rest: any[]) => any} */
const withPackedData =
  (analyse) =>
  (data, ...rest) =>
    analyse(packRows(data), ...rest);

/** The individuals' cos² and contributions are as large as the table, so they are computed
 * on first access.
 * @param {Api.Factors} factors */
function defineLazyQualities(factors) {
  const { individuals, masses, eigenvalues } = factors;
  const coordinates = new Float64Array(individuals.coordinates[0].buffer);
  /** @type {any} */
  let qualities;
  for (const name of ["cos2", "contributions"]) {
    const get = () => {
      qualities ??= wasm.qualities(coordinates, masses, eigenvalues);
      return qualities[name];
    };
    Object.defineProperty(individuals, name, { get, enumerable: true, configurable: true });
  }
  return factors;
}

/** @param {(data: unknown, options: unknown) => Api.Factors} analyse */
const wrapFactorAnalysis = (analyse) =>
  withPackedData((data, options) => defineLazyQualities(analyse(data, options)));

export const { cut, cophenetic, compare, segmentation } = wasm;
export const distances = withPackedData(wasm.distances);
export const optimalCuts = withPackedData(wasm.optimalCuts);
export const anova = withPackedData(wasm.anova);
export const agglomerate = withPackedData(wasm.agglomerate);
export const chain = withPackedData(wasm.chain);
export const divisive = withPackedData(wasm.divisive);
export const copheneticCorrelation = withPackedData(wasm.copheneticCorrelation);
export const kmeansStarts = withPackedData(wasm.kmeansStarts);
export const mixed = withPackedData(wasm.mixed);
export const pca = wrapFactorAnalysis(wasm.pca);
export const ca = wrapFactorAnalysis(wasm.ca);
export const mca = wrapFactorAnalysis(wasm.mca);
export const hcpc = withPackedData((data, options) => {
  const result = wasm.hcpc(data, options);
  defineLazyQualities(result.pca);
  return result;
});
export const silhouette = withPackedData(wasm.silhouette);
export const gap = withPackedData(wasm.gap);
export const describe = withPackedData(wasm.describe);

/** @type {typeof Api.kmeans} */
export function kmeans(data, options) {
  const packedOptions = options?.centres
    ? { ...options, centres: packRows(options.centres) ?? {} }
    : options;
  return wasm.kmeans(packRows(data), packedOptions);
}
