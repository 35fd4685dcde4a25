import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  createCsvFile,
  downloadExport,
  editCell,
  getStepTitle,
  openFile,
  readCell,
  selectMethod,
  selectOption,
  startSite,
  waitUntilReady,
} from "./harness.js";

const site = await startSite();
after(site.stop);

const TABLE = createCsvFile("towns.csv", "nom,x,y\nA,1,2\nB,3,1\nC,8,9\nD,9,7\n");
const visitUrl = async (page, url = page.url()) => {
  await page.goto("about:blank");
  await page.goto(url);
  await waitUntilReady(page);
};

async function openEditedTable(t, options) {
  const page = await site.open(t, "/#method=table", options);
  await openFile(page, TABLE);
  await editCell(page, "c0.0", "42");
  return page;
}

test("a table and its edits outlive a reload, a failed import and a link", async (t) => {
  const page = await openEditedTable(t);
  const home = new URL("/", page.url()).href;
  await openFile(page, createCsvFile("bad.xlsx", "PK\x03\x04 no workbook"));
  assert.match(await page.getByRole("alert").textContent(), /damaged/);
  for (const url of [page.url(), home]) {
    await visitUrl(page, url);
    assert.equal(await readCell(page), "42");
  }
  await visitUrl(page, `${home}#method=table&data=iris`);
  assert.equal(await readCell(page), "5.1");
  await selectOption(
    page,
    "data",
    await page.getByRole("option", { name: /towns/ }).getAttribute("value"),
  );
  assert.equal(await readCell(page), "42");
});

test("one click forgets a table", async (t) => {
  const page = await openEditedTable(t);
  const url = page.url();
  await page.getByRole("button", { name: "Forget it" }).click();
  await waitUntilReady(page);
  await visitUrl(page, url);
  assert.match(await page.getByRole("alert").textContent(), /own table/);
  assert.equal(await page.getByRole("option", { name: /towns/ }).count(), 0);
});

test("two tabs on one work, and two labs on one page, keep their own edits", async (t) => {
  const page = await openEditedTable(t);
  const other = await page.context().newPage();
  await visitUrl(other, page.url());
  await editCell(other, "c0.0", "7");
  await editCell(page, "c1.0", "8");
  for (const [tab, expected] of [
    [other, ["7", "3"]],
    [page, ["42", "8"]],
  ]) {
    await visitUrl(tab);
    assert.deepEqual([await readCell(tab), await readCell(tab, "c1.0")], expected);
  }

  const host = await site.open(t, '<grappe-lab method="table" data="iris"></grappe-lab>'.repeat(2));
  const cells = host.locator('[name="c0.0"]');
  await cells.nth(1).fill("9");
  await editCell(host, "c0.0", "1");
  await visitUrl(host);
  assert.deepEqual(await cells.evaluateAll((all) => all.map((it) => it.value)), ["1", "9"]);
});

test("where storage is blocked, the lab works, and asks before it is left until it is saved", async (t) => {
  const initScript = () =>
    Object.defineProperty(window, "indexedDB", {
      get: () => {
        throw new Error("blocked");
      },
    });
  const page = await openEditedTable(t, { initScript });
  const asks = () =>
    page.evaluate(() => !window.dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.match(await page.getByRole("note").textContent(), /save it before you leave/);
  assert.ok(await asks());
  assert.match(String(await downloadExport(page, "lab")), /c0\.0%3D42/);
  assert.ok(!(await asks()));
});

test("a table is typed from nothing with the keyboard", async (t) => {
  const page = await site.open(t, "/#method=table");
  await page.getByRole("button", { name: "New table" }).click();
  for (const [key, values] of [
    ["c0.0", [0, 1, 5, 9]],
    ["c0.1", [0, 0, 5, 9]],
  ]) {
    await page.locator(`[name="${key}"]`).click();
    await page.keyboard.type(values.map((value) => `${value}\n`).join(""));
  }
  await selectMethod(page, "tree");
  await page.keyboard.press("ArrowRight");
  assert.equal(await getStepTitle(page), "The cheapest pair is A with B");
});

test("a long table keeps few rows on the page, and its last one can be reached and edited", async (t) => {
  const page = await site.open(t, "/#method=table");
  const rows = Array.from({ length: 100_000 }, (_, row) => `r${row},${row % 97},${row % 89}\n`);
  await openFile(page, createCsvFile("long.csv", `nom,x,y\n${rows.join("")}`));
  await page.locator(".sheet").evaluate((sheet) => sheet.scrollTo(0, sheet.scrollHeight));
  await editCell(page, "c99999.1", "0,25");
  assert.deepEqual(
    [await readCell(page, "r99999"), await readCell(page, "c99999.1")],
    ["r99999", "0.25"],
  );
  assert.ok((await page.getByRole("row").count()) < 60);
});
