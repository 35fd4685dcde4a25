import assert from "node:assert/strict";
import { test } from "node:test";
import * as grappe from "../../dist/grappe-api.js";
import {
  assertAllClose,
  readCaseInput,
  readCaseTable,
  readDataset,
  readReferenceCases,
} from "./reference.js";

const flatten = (rows) => rows.flatMap((row) => [...row]);
const readCaseOutputs = (file, id) => readReferenceCases(file).find((it) => it.id === id).outputs;

test("PCA gives FactoMineR's numbers, with its signs and its supplementary columns", async () => {
  const result = grappe.pca(await readDataset("decastar"), {
    supplementaryColumns: ["Rank", "Points"],
  });
  const expected = readCaseOutputs("pca", "decastar/sd_n/supplementary");
  assertAllClose(result.eigenvalues, expected.eigenvalues);
  assertAllClose(flatten(result.individuals.coordinates), expected.individuals.coord.flat());
  assertAllClose(
    flatten(result.variables.contributions),
    expected.variables.contribution_percent.flat(),
  );
  assertAllClose(
    flatten(result.supplementary.variables.coordinates),
    expected.supplementary_variables.coord.flat(),
  );

  const [species] = grappe.pca(await readDataset("iris")).supplementary.categories;
  const levels = readCaseOutputs("pca", "iris/sd_n/supplementary").supplementary_categories;
  for (const [actual, field] of [
    [species.coordinates, "coord"],
    [species.cos2, "cos2"],
    [species.vTests, "v_test"],
    [[species.eta2], "eta2"],
  ]) {
    assertAllClose(flatten(actual), levels[field].flat());
  }
});

test("a supplementary copy of a row lands on that row, and shapes nothing", () => {
  const rows = [
    [1, 2, 0],
    [2, 1, 4],
    [5, 7, 1],
    [0, 3, 3],
  ];
  const result = grappe.pca([...rows, rows[2]], { supplementaryRows: [4] });
  assert.throws(() => grappe.pca(rows, { supplementaryRows: [1.5] }), /supplementaryRows/);
  assertAllClose(result.eigenvalues, grappe.pca(rows).eigenvalues);
  assertAllClose(
    result.supplementary.individuals.coordinates[0],
    result.individuals.coordinates[2],
  );
});

test("more columns than rows, or a constant one, give no false axis", async () => {
  assertAllClose(
    grappe.pca(await readCaseTable("wide_pca")).eigenvalues,
    [4.087604, 2.394027, 0.518369],
    1e-6,
  );
  assertAllClose(
    grappe.pca(await readCaseTable("constant_column")).eigenvalues,
    [1.95671, 0.04329],
    1e-6,
  );
});

test("CA and MCA give FactoMineR's eigenvalues, and Ward's losses on their axes", async () => {
  for (const [analysis, id] of [
    ["ca", "hair-eye"],
    ["mca", "diets-levels"],
    ["mca", "animals"],
  ]) {
    const [table, expected] = [await readDataset(id), readCaseOutputs(analysis, id)];
    assertAllClose(
      { ca: grappe.ca, mca: grappe.mca }[analysis](table, { missing: "drop" }).eigenvalues,
      expected.eigenvalues,
    );
    assertAllClose(
      grappe.hcpc(table, { analysis, missing: "drop" }).tree.losses,
      expected.ward.inertia_losses,
    );
  }
});

test("hcpc gives the classes of HCPC, and says when five axes give others", async () => {
  for (const it of readReferenceCases("hcpc").filter((it) => it.settings.analysis === "pca")) {
    const [data, options] = await readCaseInput(it);
    const { k, consolidation } = it.settings;
    const result = grappe.hcpc(data, {
      ...options,
      axes: it.outputs.axes_used,
      k: k === "auto" ? undefined : k,
      consolidate: consolidation,
    });
    assert.deepEqual(
      [...result.labels].map((label) => label + 1),
      it.outputs.labels,
      it.id,
    );
  }
  const columns = readReferenceCases("hcpc").find((it) => it.dataset === "decastar").columns;
  const result = grappe.hcpc(await readDataset("decastar"), { columns });
  assert.deepEqual([[...result.sizes], result.notes[0].code], [[5, 3, 5], "other-classes-on-five"]);
});

test("describe gives eta² in the order of the columns, v-tests and paragons", async () => {
  const [table, expected] = [
    await readDataset("diets"),
    readCaseOutputs("hcpc", "diets/ncp-all/k-auto/consolidated"),
  ];
  const result = grappe.describe(table, expected.labels, { scale: "standard" });
  const inOrder = (tests, field) =>
    result.variables.map((name) => tests.find((it) => it.variable === name)[field]);
  assertAllClose(result.eta2, inOrder(expected.eta2, "eta2"));
  assertAllClose(result.vTests[0], inOrder(expected.v_tests[0], "v_test"));
  assertAllClose(result.paragons[2].distances, expected.paragons[2].distances);
});

test("on iris, the silhouettes are R's and the gap says 3", async () => {
  const [iris, it] = [await readDataset("iris"), readReferenceCases("silhouette")[1]];
  assertAllClose(
    grappe.silhouette(iris, it.settings.labels, { scale: "standard" }).widths,
    it.outputs.widths,
  );
  assert.equal(grappe.gap(iris, { scale: "standard", maxK: 6 }).k, 3);
});
