// The built API, in Node, against results computed with R.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { agglomerate, cut, kmeans, readTable } from "../../dist/grappe-api.js";
import {
  assertAllClose,
  countClassSizes,
  formatClasses,
  readCaseInput,
  readCaseTable,
  readDataset,
  readReferenceCases,
} from "./reference.js";

test("standardised USArrests falls into R's four classes", async () => {
  const tree = agglomerate(await readDataset("USArrests"), { linkage: "ward", scale: "standard" });
  assert.deepEqual(countClassSizes(cut(tree, 4)), [7, 12, 19, 12]);
  assertAllClose([tree.losses.reduce((sum, loss) => sum + loss)], [4]);
});

test("every linkage gives the merges, heights and order of hclust", async () => {
  const untied = readReferenceCases("hierarchies").filter(
    (it) => it.settings.metric === "euclidean" && !it.outputs.tie_sensitive,
  );
  assert.ok(untied.length > 60);
  for (const { settings, outputs, ...rest } of untied) {
    const linkage =
      { "ward.D2": "ward", mcquitty: "weighted" }[settings.linkage] ?? settings.linkage;
    const [data, options] = await readCaseInput({ settings, ...rest });
    const tree = agglomerate(data, { ...options, linkage });
    const n = outputs.order.length;
    assert.deepEqual(
      [...tree.merges],
      outputs.merges.flat().map((it) => (it < 0 ? -it - 1 : n + it - 1)),
    );
    assert.deepEqual(
      [...tree.order],
      outputs.order.map((row) => row - 1),
    );
    assertAllClose(tree.heights, outputs.heights);
  }
});

test("rows, packed values and a tree that was sent elsewhere all give the same classes", () => {
  const rows = [
    [0, 0],
    [10, 9],
    [1, 0],
    [9, 9],
  ];
  const tree = agglomerate(rows);
  assert.deepEqual(agglomerate({ values: Float64Array.from(rows.flat()), width: 2 }), tree);
  assert.deepEqual([...cut(structuredClone(tree), 2)], [0, 1, 0, 1]);
  assert.deepEqual([...cut(agglomerate(rows, { columns: [1] }), 2)], [0, 1, 0, 1]);
});

test("a mass of 2 counts as two copies of a row", () => {
  const weighted = agglomerate([[0], [1], [5]], { masses: [2, 1, 1] });
  assertAllClose(weighted.losses, agglomerate([[0], [0], [1], [5]]).losses.slice(1));
});

test("k-means finds the best classes of iris by default", async () => {
  const best = readReferenceCases("kmeans").find((it) => it.id === "iris/sd_n/best/3");
  assertAllClose(
    [kmeans(await readDataset("iris"), { k: 3, scale: "standard" }).withinSS],
    [best.outputs.within_ss],
  );
});

test("a class that Lloyd empties keeps its centre and is reported", async () => {
  const table = await readCaseTable("emptied_cluster");
  const centres = [0, 1, 2].map((row) => table.columns.map((column) => column.values[row]));
  const fit = kmeans(table, { algorithm: "lloyd", centres });
  assert.equal(formatClasses(table, fit.labels), "ABCD / EFG");
  assert.deepEqual(
    [fit.sizes[0], fit.centres[0], fit.notes[0].code],
    [0, [9, 13.5], "emptied-classes"],
  );
  assertAllClose([fit.withinSS], [139.416667], 1e-6);
});

test("missing values are refused, unless told to drop their rows", async () => {
  const table = await readCaseTable("missing_values");
  assert.throws(() => agglomerate(table), { code: "missing-value", message: /B.*french/ });
  const tree = agglomerate(table, { missing: "drop" });
  assertAllClose(tree.losses, [0.9, 0.9, 6.7, 49.74]);
  assert.deepEqual([...tree.rows], [0, 2, 4, 5, 7]);
});

test("a refusal has a stable code, and names its cause", async () => {
  const rows = [
    [0, 1],
    [2, 3],
    [2, 3],
  ];
  const errorCases = [
    [() => kmeans(rows, { k: 3 }), "too-few-distinct-points", /k = 3.* 2 distinct/],
    [() => kmeans(rows, { k: 1.5 }), "bad-integer", /“k”.*1\.5/],
    [() => kmeans(rows, {}), "missing-option", /“k”/],
    [() => kmeans(rows, { k: 2, centers: rows }), "unknown-option", /centers.*centres/],
    [() => kmeans(rows, { k: 2, centres: [[0, 1]] }), "conflicting-options", /“k”/],
    [
      () => agglomerate(rows, { linkage: "wart", lang: "fr" }),
      "bad-choice",
      /ne peut pas valoir.*wart/,
    ],
    [() => agglomerate([[0, 1], [2]]), "ragged-row", /Row 1 has 1/],
    [
      () =>
        agglomerate([
          [0, 1],
          [2, null],
        ]),
      "missing-value",
      /Row 1 .* column 1/,
    ],
    [() => agglomerate([[0], [Infinity]]), "value-out-of-range", /row 1/],
    [() => agglomerate([]), "no-data", /no individual/],
    [() => agglomerate("table"), "bad-data", /readTable/],
    [() => agglomerate(rows, { masses: [1, 0, 1] }), "bad-mass", /row 1/],
    [() => cut(agglomerate(rows), 4), "bad-integer", /1 to 3/],
    [() => cut({ merges: [0, 0] }, 1), "bad-merge", /Merge 0/],
  ];
  for (const [call, code, message] of errorCases) assert.throws(call, { code, message });
  await assert.rejects(readTable(new Uint8Array(100_000_001)), { code: "table-too-large" });
  await assert.rejects(readTable(""), { code: "empty-table" });
  await assert.rejects(readTable(12), { code: "bad-source" });
});

test("every form of one table reads the same", async () => {
  const forms = readdirSync("tests/fixtures/forms").filter((name) => !name.startsWith("ambiguous"));
  assert.equal(forms.length, 20);
  for (const name of forms) {
    const table = await readTable(readFileSync(`tests/fixtures/forms/${name}`));
    assert.equal(table.rowNames[1], "Crèvecœur", name);
    const active = table.columns.filter((column) => column.role === "active");
    assertAllClose(
      active.map(({ values }) => values.reduce((sum, value) => sum + value)),
      [57.95, 5885.9, 1242050.3],
    );
  }
});

test("missing values are refused, unless they are to be dropped or filled", async () => {
  const table = await readCaseTable("missing_values");
  assert.throws(() => agglomerate(table), { code: "missing-value", message: /Row B .* french/ });
  assertAllClose(agglomerate(table, { missing: "drop" }).losses, [0.9, 0.9, 6.7, 49.74]);
  const filled = agglomerate(table, { missing: "mean" });
  assertAllClose(filled.losses.slice(-1), [22.926871], 1e-6);
  assert.equal(formatClasses(table, cut(filled, 2)), "AE / BCDFGH");
});

test("a sheet is chosen by name or by index, and a row of totals is no row", async () => {
  const workbook = readFileSync("tests/fixtures/two_sheets.xlsx");
  const first = await readTable(workbook);
  assert.deepEqual(
    [first.sheets, first.rowNames, first.notes.map((it) => it.code)],
    [
      ["Nord", "Sud"],
      ["Lille", "Arras", "Douai"],
      ["total-row", "about-sheet"],
    ],
  );
  for (const sheet of ["Sud", 1])
    assert.equal((await readTable(workbook, { sheet })).rowNames[0], "Nice");
  for (const sheet of ["Est", 2, -1, 0.5])
    await assert.rejects(readTable(workbook, { sheet }), { code: "unknown-sheet" });
  await assert.rejects(readTable(workbook.subarray(0, 900)), { code: "bad-workbook" });
  await assert.rejects(readTable(new Uint8Array(100_000_001)), { code: "table-too-large" });
});
