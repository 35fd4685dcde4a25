import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  captureStage,
  clickAction,
  createCsvFile,
  getStepCount,
  getStepTitle,
  openFile,
  selectOption,
  startSite,
  waitUntilReady,
} from "./harness.js";

const site = await startSite();
after(site.stop);

const TABLE = "nom\tx\ty\nA\t1,5\t2\nB\t3\t1\nC\t8\t9\nD\t9\t7,5\n";

test("a table comes by paste, through the paste box, or by drop", async (t) => {
  const page = await site.open(t, "/#method=tree");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, TABLE);
  await waitUntilReady(page);
  assert.match(await getStepTitle(page), /^4 individuals/);

  await page.getByRole("button", { name: "Paste" }).click();
  await page.getByRole("textbox").fill(`${TABLE}E\t0\t0`);
  await page.getByRole("button", { name: "Open this table" }).click();
  assert.match(await getStepTitle(page), /^5 individuals/);

  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, TABLE);
  await waitUntilReady(page);
  assert.match(await getStepTitle(page), /^4 individuals/);
});

test("a French Excel file keeps its accents, and is still there after another table", async (t) => {
  const page = await site.open(t, "/#method=tree");
  await openFile(page, "tests/fixtures/forms/excel_fr_cp1252.csv");
  await selectOption(page, "data", "iris");
  await selectOption(page, "data", "own");
  await clickAction(page, "last");
  assert.match(await page.locator("table").textContent(), /Crèvecœur/);
});

test("a bad file gets a message, and the previous work stays", async (t) => {
  const page = await site.open(t, "/#method=tree&step=5&lang=fr");
  const before = await page.locator(".stage").textContent();
  await openFile(page, "tests/fixtures/forms/ambiguous_unquoted_commas.csv");
  assert.match(await page.getByRole("alert").textContent(), /ligne 2 .*points-virgules/);
  assert.equal(await page.locator(".stage").textContent(), before);
});

test("an ambiguous comma asks which it is", async (t) => {
  const page = await site.open(t, "/#method=tree");
  const before = await captureStage(page);
  await openFile(page, "tests/fixtures/forms/ambiguous_comma_three_digits.txt");
  await page.getByRole("button", { name: "It is a decimal mark" }).click();
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.ok((await captureStage(page)) !== before);
});

test("names full of markup stay text", async (t) => {
  const page = await site.open(t, "/#method=tree");
  await openFile(page, createCsvFile("<i>.csv", "n,<u>x</u>\n<img src=x>,1\n{ $a } #!,2\nc,9\n"));
  await clickAction(page, "next");
  assert.equal(await getStepTitle(page), "The cheapest pair is <img src=x> with { $a } #!");
  assert.equal(await page.locator("img, u, i").count(), 0);
});

test("a long run goes to a worker, and can be cancelled", async (t) => {
  const page = await site.open(t, "/#method=tree&data=blobs&points=30");
  const worker = page.waitForEvent("worker");
  await page.locator("grappe-lab").evaluate((lab) => lab.setAttribute("points", "100000"));
  await worker;
  await page
    .locator("grappe-lab")
    .evaluate((lab) => lab.shadowRoot.querySelector("[data-act=cancel]").click());
  await waitUntilReady(page);
  assert.equal(await getStepCount(page), 3 * 29);
  await page.locator("grappe-lab").evaluate((lab) => lab.setAttribute("points", "2000"));
  await waitUntilReady(page);
  assert.equal(await getStepCount(page), 3 * 1999);
});
