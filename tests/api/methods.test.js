import assert from "node:assert/strict";
import { test } from "node:test";
import * as grappe from "../../dist/grappe-api.js";
import {
  assertAllClose,
  countClassSizes,
  formatClasses,
  readCaseInput,
  readCaseTable,
  readDataset,
  readReferenceCases,
} from "./reference.js";

const numberFromOne = (labels) => [...labels].map((label) => label + 1);

test("distances are those of R", async () => {
  for (const it of readReferenceCases("distances").filter((it) => it.dataset !== "animals")) {
    const names = { log: "logarithmic", squared: "squared-euclidean", chi_square: "chi-square" };
    const [data, options] = await readCaseInput(it);
    const distance = names[it.settings.metric] ?? it.settings.metric;
    assertAllClose(
      grappe.distances(data, { ...options, distance }),
      it.outputs.matrix.flatMap((row, i) => row.slice(i + 1)),
    );
  }
});

test("Jaccard's distance between rows of zeros is 0", async () => {
  const table = await readCaseTable("jaccard_zero_rows");
  const tree = grappe.agglomerate(table, { distance: "jaccard", linkage: "average" });
  assertAllClose(tree.heights, [0, 0.25, 0.9, 1]);
  assert.equal(formatClasses(table, grappe.cut(tree, 3)), "AC / BD / E");
});

test("a distance matrix is used as one", async () => {
  const table = await readCaseTable("distance_matrix");
  const tree = grappe.agglomerate(table, { linkage: "average" });
  assertAllClose(tree.heights, [3, 5, 10, 14]);
  assert.equal(tree.notes[0].code, "distance-matrix");
});

test("a pairing with no meaning is refused with the reason", () => {
  const rows = [
    [0, 1],
    [1, 1],
    [1, 0],
  ];
  const errorCases = [
    [
      () => grappe.agglomerate(rows, { distance: "manhattan" }),
      "needs-euclidean",
      /Ward.*Manhattan/,
    ],
    [() => grappe.kmeans(rows, { k: 2, distance: "jaccard" }), "no-centres", /jaccard/],
    [() => grappe.distances([3, 0], { distance: "ratio" }), "unsuited-value", /zero.*row 1/],
    [() => grappe.distances(rows, { distance: "ratio" }), "one-variable-only", /there are 2/],
    [
      () => grappe.distances(rows, { distance: "jaccard", scale: "standard" }),
      "raw-distance",
      /raw/,
    ],
    [() => grappe.chain(rows, { linkage: "median" }), "not-reducible", /median/],
    [() => grappe.optimalCuts(rows, 2), "one-column-only", /there are 2/],
    [() => grappe.compare([0, 1], [0]), "bad-labels", /2 numbers/],
  ];
  for (const [call, code, message] of errorCases) assert.throws(call, { code, message });
});

test("the best cuts and their analysis of variance are those of R", async () => {
  for (const it of readReferenceCases("optimal-1d")) {
    const values = (await readDataset(it.dataset)).columns.find(
      (column) => column.name === it.columns[0],
    ).values;
    const best = grappe.optimalCuts(values, it.settings.k);
    assert.deepEqual(numberFromOne(best.labels), it.outputs.labels);
    assertAllClose([best.withinSS], [it.outputs.within_ss]);
  }
  for (const it of readReferenceCases("anova")) {
    const [data, options] = await readCaseInput(it);
    const { f, p, explained } = grappe.anova(data, it.settings.labels, options);
    assertAllClose([f, p / it.outputs.p, explained], [it.outputs.f, 1, it.outputs.r2]);
  }
});

test("the top-down tree, the chain and the cophenetic correlation agree with R", async () => {
  const diana = readReferenceCases("divisive").find((it) => it.id === "decastar/sd_n");
  const [data, options] = await readCaseInput(diana);
  const tree = grappe.divisive(data, options);
  assert.deepEqual(numberFromOne(tree.order), diana.outputs.order);
  assertAllClose(
    [tree.coefficient, grappe.copheneticCorrelation(data, tree, options)],
    [diana.outputs.divisive_coefficient, diana.outputs.cophenetic_correlation],
  );
  assert.deepEqual(
    countClassSizes(
      grappe.cut(grappe.chain(await readDataset("USArrests"), { scale: "standard" }), 4),
    ),
    [7, 12, 19, 12],
  );
  assertAllClose(
    grappe.cophenetic(grappe.agglomerate([0, 1, 5], { linkage: "single" })),
    [1, 4, 4],
  );
});

test("two partitions are compared as mclust does, whatever their labels are", async () => {
  const { settings, outputs } = readReferenceCases("agreement").find(
    (it) => it.id === "iris/ward-3-vs-species",
  );
  const result = grappe.compare(settings.a, (await readDataset("iris")).columns[4].values);
  assert.deepEqual([result.crossTable, result.columnClasses[0]], [outputs.cross_table, "setosa"]);
  assertAllClose([result.adjustedRand], [outputs.adjusted_rand]);
});

test("many starts and mixed clustering both find Ruspini's four groups", async () => {
  const table = await readDataset("ruspini");
  const { outcomes } = grappe.kmeansStarts(table, { k: 4, start: "random", algorithm: "lloyd" });
  assert.equal(
    outcomes.reduce((sum, outcome) => sum + outcome.count, 0),
    25,
  );
  for (const { labels } of [outcomes[0], grappe.mixed(table, { k: 4, small: 12 })]) {
    assert.deepEqual(countClassSizes(labels), [20, 23, 17, 15]);
  }
});

test("segmentation finds rpart's tree of incomes, with masses from a column", async () => {
  const result = grappe.segmentation(await readDataset("incomes"), {
    target: "Revenu",
    masses: "Effectif",
  });
  const { outputs } = readReferenceCases("segmentation").find(
    (it) => it.id === "incomes/rpart/depth-2",
  );
  assertAllClose(
    [result.explained, result.nodes[0].split.gain],
    [outputs.explained_share, outputs.nodes[0].split.gain],
  );
  assert.deepEqual(result.nodes[0].split.levels[1], ["Professions libérales"]);
});
