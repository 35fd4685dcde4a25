import assert from "node:assert/strict";
import { test } from "node:test";
import { hcpc, kmeans, kmeansStarts } from "../../dist/grappe-api.js";
import { readReferenceCases } from "./reference.js";

const numberFromOne = (labels) => [...labels].map((label) => label + 1);

test("hartigan-wong gives the labels and the iteration count of R's kmeans", () => {
  assert.equal(readReferenceCases("live-classes").length, 2);
  for (const { settings, outputs } of readReferenceCases("live-classes")) {
    const centres = settings.points.slice(0, settings.k);
    const fit = kmeans(settings.points, { algorithm: "hartigan-wong", centres });
    assert.deepEqual(numberFromOne(fit.labels), outputs.labels);
    assert.equal(fit.iterations, outputs.iterations);
  }
});

test("hcpc consolidates overlapping tables as FactoMineR does", () => {
  assert.equal(readReferenceCases("consolidation").length, 3);
  for (const { settings, outputs } of readReferenceCases("consolidation")) {
    const { labels } = hcpc(settings.points, { k: outputs.k, scale: "standard" });
    assert.deepEqual(numberFromOne(labels), outputs.labels);
  }
});

test("kmeansStarts takes hartigan-wong, and finds well-separated classes", () => {
  const rows = [0, 1, 2, 10, 11, 12, 30, 31].map((value) => [value]);
  const [best] = kmeansStarts(rows, { k: 3, algorithm: "hartigan-wong" }).outcomes;
  assert.deepEqual([...best.labels], [0, 0, 0, 1, 1, 1, 2, 2]);
  assert.equal(best.withinSS, 2 + 2 + 0.5);
});
