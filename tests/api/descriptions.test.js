import assert from "node:assert/strict";
import { test } from "node:test";
import * as grappe from "../../dist/grappe-api.js";
import { assertAllClose, readDataset, readReferenceCases } from "./reference.js";

const flatten = (rows) => rows.flatMap((row) => [...row]);
const listCases = (kind) => readReferenceCases("descriptions").filter((it) => it.id.includes(kind));
const listCodes = (result) => result.notes.map((note) => note.code);
const createTable = (header, rowCount, createRow) =>
  grappe.readTable(
    [
      `name,${header}`,
      ...Array.from({ length: rowCount }, (_, row) => `r${row},${createRow(row)}`),
    ].join("\n"),
  );

test("describe after a CA gives the tests of descfreq", async () => {
  const table = await readDataset("hair-eye");
  assert.equal(listCases("/descfreq/").length, 3);
  for (const { columns, settings, outputs } of listCases("/descfreq/")) {
    const result = grappe.describe(table, settings.labels, { analysis: "ca" });
    assert.deepEqual(result.variables, columns);
    assertAllClose(flatten(result.vTests), outputs.v_tests.flat());
    assertAllClose(flatten(result.vPValues), outputs.p.flat());
    assertAllClose(
      flatten(result.classMeans),
      outputs.percent_of_class.flat().map((it) => it / 100),
    );
  }
});

test("describe takes masses as head counts, as catdes does", async () => {
  assert.equal(listCases("/masses/").length, 3);
  for (const { dataset: name, settings, outputs } of listCases("/masses/")) {
    const result = grappe.describe(await readDataset(name), settings.labels, {
      masses: settings.masses,
    });
    const pick = (rows, names, expectedNames) =>
      rows.flatMap((row) => expectedNames.map((it) => row[names.indexOf(it)]));
    assertAllClose(
      pick(result.vTests, result.variables, outputs.variables),
      outputs.v_tests.flat(),
    );
    for (const expected of outputs.categories) {
      const category = result.categories.find((it) => it.name === expected.name);
      assertAllClose(
        pick(category.vTests, category.levels, expected.levels),
        expected.v_tests.flat(),
      );
      assertAllClose([category.p], [expected.chi_square_p]);
    }
  }
});

test("a missing value is filled with the weighted mean, for a list of masses and for a column", async () => {
  assertAllClose(
    grappe.distances([0, 10, Number.NaN], { masses: [9, 1, 1], missing: "mean" }),
    [10, 1, 9],
  );
  const table = await grappe.readTable("name,x,w\nA,0,9\nB,10,1\nC,,1\n");
  assertAllClose(grappe.distances(table, { masses: "w", missing: "mean" }), [10, 1, 9]);
});

test("whole masses equal repeated rows", () => {
  const rows = [
    [1, 9],
    [2, 4],
    [3, 7],
    [8, 1],
    [9, 3],
    [4, 4],
    [20, 2],
    [6, 12],
  ];
  const [masses, labels] = [
    [3, 1, 1, 2, 1, 4, 1, 5],
    [0, 0, 0, 1, 1, 0, 1, 0],
  ];
  const repeat = (items) => [
    ...items,
    ...items.flatMap((it, row) => Array(masses[row] - 1).fill(it)),
  ];
  for (const compute of [
    (data, options) => grappe.distances(data, { ...options, scale: "standard-sample" }).slice(0, 7),
    (data, options) => grappe.distances(data, { ...options, distance: "chi-square" }).slice(0, 7),
    (data, options) => grappe.mca(data, options).eigenvalues,
    (data, options, classes) => [grappe.silhouette(data, classes, options).mean],
    (data, options, classes) =>
      grappe.describe(data, classes, options).paragons.map((it) => it.distances[0]),
  ]) {
    assertAllClose(compute(rows, { masses }, labels), compute(repeat(rows), {}, repeat(labels)));
  }
  assert.deepEqual(listCodes(grappe.divisive(rows, { masses })), ["divisive-without-masses"]);
  assert.deepEqual(listCodes(grappe.gap(rows, { masses, references: 2 })), ["gap-without-masses"]);
});

test("mca and describe take 60 levels and coded answers, and name what they leave out", async () => {
  const table = await createTable(
    "town,sex,mail,q1,height",
    180,
    (row) =>
      `t${row % 60},${"fm"[Math.floor(row / 7) % 2]},m${row}@example.org,${1 + (row % 5)},1.${row}1`,
  );
  const result = grappe.mca(table);
  assert.equal(result.variables.names.length, 60 + 2 + 5);
  assert.deepEqual(listCodes(result), ["number-columns-left-out", "text-columns-left-out"]);
  const { pca } = grappe.hcpc(table, { analysis: "mca", supplementaryColumns: ["q1"] });
  assert.equal(pca.variables.names.length, 60 + 2);
  const description = grappe.describe(
    table,
    table.rowNames.map((_, row) => row % 2),
  );
  assert.deepEqual(
    description.categories.map((it) => it.name),
    ["town", "sex"],
  );
  assert.match(description.notes[0].message, /^mail has too many/);
});

test("describe takes a table of categories only", async () => {
  const table = await createTable(
    "pet,sex",
    8,
    (row) => `${row < 4 ? "cat" : "dog"},${"fm"[row % 2]}`,
  );
  const labels = [0, 0, 0, 0, 1, 1, 1, 1];
  // A perfect association of n rows in a 2 × 2 table has a chi-square of n.
  assertAllClose(
    grappe.describe(table, labels).categories.map((it) => it.chiSquare),
    [8, 0],
  );
  const weighted = grappe.describe(table, labels, { masses: Array(8).fill(3) });
  assertAllClose([weighted.categories[0].chiSquare], [24]);
  assert.deepEqual([weighted.variables, weighted.paragons[1].rows[0] >= 4], [[], true]);
});

test("pca keeps a supplementary category with missing cells, as FactoMineR does", async () => {
  const table = await readDataset("iris");
  for (const row of [2, 59]) table.columns[4].values[row] = null;
  const [species] = grappe.pca(table).supplementary.categories;
  assertAllClose(
    species.coordinates.map((it) => it[0]),
    [-2.2219067133, 0.50634643943, 1.7283051257],
  );
  assertAllClose(
    species.vTests.map((it) => it[0]),
    [-11.05800092952, 2.51998851453, 8.73210336491],
  );
  assert.ok(species.eta2.every(Number.isNaN));
});

test("ca leaves out a column of totals, and says so", async () => {
  const table = await readDataset("hair-eye");
  const values = Float64Array.from(table.rowNames, (_, row) =>
    table.columns.reduce((sum, it) => sum + it.values[row], 0),
  );
  table.columns.push({ name: "Total", kind: "number", role: "active", values });
  const result = grappe.ca(table);
  assertAllClose(
    result.eigenvalues,
    readReferenceCases("ca").find((it) => it.id === "hair-eye").outputs.eigenvalues,
  );
  assert.deepEqual(listCodes(result), ["total-columns"]);
  const { variables } = grappe.describe(table, [0, 0, 0, 1], { analysis: "ca" });
  assert.deepEqual(variables, ["Brown", "Blue", "Hazel", "Green"]);
});

test("a class that loses all its rows has NaN for its values, and a note", async () => {
  const table = await grappe.readTable("name,x,pet\nA,1,cat\nB,2,cat\nC,,dog\nD,8,dog\nE,9,dog\n");
  const [labels, options] = [["a", "a", "b", "c", "c"], { missing: "drop" }];
  const [anova, silhouette, description] = [grappe.anova, grappe.silhouette, grappe.describe].map(
    (it) => it(table, labels, options),
  );
  assert.deepEqual([...anova.centres], [1.5, Number.NaN, 8.5]);
  assert.deepEqual([...silhouette.classMeans].map(Number.isNaN), [false, true, false]);
  assert.deepEqual([...description.categories[0].vTests[1]], [Number.NaN, Number.NaN]);
  for (const result of [anova, silhouette, description]) {
    assert.equal(result.notes.at(-1).message, "No point is left in class b.");
  }
});

test("extreme values are refused for their magnitude", () => {
  const scale = (factor) =>
    [
      [1, 2],
      [3, 1],
      [8, 9],
    ].map((row) => row.map((it) => it * factor));
  for (const [call, code] of [
    [() => grappe.ca(scale(1e99)), "total-out-of-range"],
    [() => grappe.ca(scale(1e-300)), "total-out-of-range"],
    [() => grappe.pca(scale(1e-300)), "values-too-small"],
    [() => grappe.kmeans(scale(1e-300), { k: 2 }), "values-too-small"],
    [() => grappe.distances([1e-300, 1], { distance: "ratio" }), "values-too-small"],
    [() => grappe.pca(scale(1), { masses: [1, 1e99, 1] }), "mass-out-of-range"],
    [() => grappe.pca(scale(1), { masses: [1, 1e-300, 1] }), "mass-out-of-range"],
  ]) {
    assert.throws(call, { code });
  }
  assertAllClose(grappe.distances([1e-300, 1], { distance: "logarithmic" }), [300 * Math.LN10]);
  assert.throws(() => grappe.distances([Number.NaN, 1, Infinity], { missing: "mean" }), /row 2/);
});
