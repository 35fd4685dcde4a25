import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import {
  captureStage,
  clickAction,
  createCsvFile,
  downloadExport,
  openFile,
  requestExport,
  selectMethod,
  selectOption,
  startSite,
  waitUntilReady,
} from "./harness.js";

const site = await startSite();
after(site.stop);

const permissions = ["clipboard-read", "clipboard-write"];
const readClipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("every form of one table comes out as the same CSV, and decoders load when needed", async (t) => {
  const page = await site.open(t, "/#method=table");
  const loaded = [];
  page.on("request", (request) => loaded.push(/(\w+)-\w+\.wasm/.exec(request.url())?.[1]));
  for (const name of readdirSync("tests/fixtures/forms").filter(
    (it) => !it.startsWith("ambiguous"),
  )) {
    await openFile(page, `tests/fixtures/forms/${name}`);
    assert.equal(loaded.includes("workbook"), name.startsWith("workbook"), name);
    const rows = String(await downloadExport(page, "csv:comma"))
      .trim()
      .split("\r\n")
      .map((line) => line.split(";"));
    assert.deepEqual(
      [rows[0].slice(1), rows[2][0]],
      [["température", "pluie", "solde"], "Crèvecœur"],
      name,
    );
    const sum = (column) =>
      rows
        .slice(1)
        .reduce((sum, row) => sum + Number(row[column].replace(",", ".")), 0)
        .toFixed(2);
    assert.deepEqual([1, 2, 3].map(sum), ["57.95", "5885.90", "1242050.30"], name);
    // Chromium drops downloads past ten in a second.
    await page.waitForTimeout(120);
  }
});

test("a workbook offers its sheets", async (t) => {
  const page = await site.open(t, "/#method=tree");
  await openFile(page, "tests/fixtures/two_sheets.xlsx");
  assert.match(await page.getByRole("note").textContent(), /“Nord”.*standardised.*“Total”/);
  await selectOption(page, "sheet", "Sud");
  assert.match(String(await downloadExport(page, "csv:point")), /Foix,7,7,3/);
});

test("names full of markup, quotes and formulas are plain text on the page and in every export", async (t) => {
  const names = [
    "<img src=x onerror=alert(1)>",
    '=HYPERLINK("a")',
    "</text></svg><b>",
    "@'\\&amp;",
  ];
  const head = ["nom", "=1+1", "</style><u>"];
  const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
  const text = [
    head.map(quoted),
    ...names.map((name, row) => [quoted(name), row * row, row % 2]),
  ].join("\n");
  const page = await site.open(t, "/#method=table&k=2", { permissions });
  await openFile(page, createCsvFile("<i>.csv", text));
  assert.equal(await page.locator("[name=r0]").inputValue(), names[0]);
  await selectMethod(page, "tree");
  await clickAction(page, "last");

  const table = String(await downloadExport(page, "csv:point"));
  assert.ok(
    table.includes(`"'=HYPERLINK(""a"")"`) &&
      table.includes(",'=1+1,") &&
      !/(^|,)"?[=@]/m.test(table),
    table,
  );
  const parse = (source, type) =>
    page.evaluate(
      ([source, type]) => {
        const parsed = new DOMParser().parseFromString(source, type);
        return [
          parsed.querySelectorAll("parsererror, img, b, u, i, script").length,
          parsed.documentElement.textContent,
        ];
      },
      [String(source), type],
    );
  const [strays, words] = await parse(await downloadExport(page, "svg:points"), "image/svg+xml");
  assert.ok(strays === 0 && words.includes(names[2]), words);
  const png = await downloadExport(page, "png:points");
  assert.deepEqual([png.subarray(1, 4).toString(), png.readUInt32BE(16)], ["PNG", 2400]);

  await page.locator("[data-act=export][value^=copy]").click();
  assert.doesNotMatch(await readClipboard(page), /(^|\t)"?[=@]/m);
  await page.getByRole("button", { name: "Write it" }).click();
  await page.locator(".report textarea").first().fill("<script>x</script>");
  const [inReport, report] = await parse(await downloadExport(page, "report"), "text/html");
  assert.equal(inReport, 0);
  for (const name of [...names, ...head.slice(1), "<script>x</script>", "hclust("])
    assert.ok(report.includes(name), name);
  assert.equal(await page.locator("img, u, i").count(), 0);
});

test("a saved lab and a shared link open whole in another browser, and no other link holds the table", async (t) => {
  const page = await site.open(t, "/#method=tree&linkage=single", { permissions });
  await openFile(page, "tests/fixtures/forms/workbook.ods");
  await clickAction(page, "last");
  assert.ok(page.url().length < 400 && !/pluie|lab=|ods/.test(page.url()), page.url());
  const saved = await downloadExport(page, "lab");
  await requestExport(page, "link");
  const link = new URL(await readClipboard(page));

  const [byFile, byLink] = [await site.open(t), await site.open(t, `/${link.hash}`)];
  await openFile(byFile, createCsvFile("work.grappe", saved));
  await byLink.reload();
  await waitUntilReady(byLink);
  const words = (it) => it.locator(".stage").textContent();
  for (const other of [byFile, byLink]) assert.equal(await words(other), await words(page));
  assert.ok((await captureStage(byFile)) === (await captureStage(byLink)));
});
