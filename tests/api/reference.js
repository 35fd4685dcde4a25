// Reads the reference results, computed with R and so indexed from 1, and their input tables.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readTable } from "../../dist/grappe-api.js";

export const readReferenceCases = (name) =>
  JSON.parse(readFileSync(`tests/fixtures/reference/${name}.json`, "utf8")).cases;
export const readDataset = (name) => readTable(readFileSync(`www/data/${name}.csv`));
export const readCaseTable = (name) => readTable(readFileSync(`tests/fixtures/cases/${name}.csv`));

/** Returns the data of a reference case, and the options that select and scale it. */
export async function readCaseInput({ dataset: name, columns, scaling, settings }) {
  const scale = { raw: "none", sd_n: "standard", sd_n_minus_1: "standard-sample" }[scaling];
  return name === "inline"
    ? [settings.points, { scale }]
    : [await readDataset(name), { scale, columns }];
}

/** `tolerance` is absolute for expected values within ±1, and relative for the others. */
export function assertAllClose(actual, expected, tolerance = 1e-9) {
  assert.equal(actual.length, expected.length);
  expected.forEach((value, index) => {
    const difference = Math.abs(actual[index] - value);
    assert.ok(
      difference <= tolerance * Math.max(1, Math.abs(value)),
      `index ${index}: expected ${value}, got ${actual[index]}`,
    );
  });
}

const groupByLabel = (names, labels) =>
  [...new Set(labels)].map((label) => names.filter((_, row) => labels[row] === label));

/** Returns the row names of each class, in the form `AB / CD`. */
export const formatClasses = (table, labels) =>
  groupByLabel(table.rowNames, labels)
    .map((names) => names.join(""))
    .join(" / ");

export const countClassSizes = (labels) =>
  groupByLabel([...labels], labels).map((rows) => rows.length);
