// What is shared, who sees which stored work, and what erasing erases.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { inflateRawSync } from "node:zlib";
import { unzipSync } from "fflate";
import {
  createCsvFile,
  downloadExport,
  editCell,
  launchScorm,
  openFile,
  openShareTab,
  openTab,
  readCell,
  readStorage,
  reloadPage,
  selectMethod,
  startSite,
  waitUntilReady,
} from "./harness.js";

const site = await startSite();
after(site.stop);

const TOWNS = createCsvFile("towns.csv", "town,x,y\nAgen,1,2\nBrest,3,1\nCaen,8,9\nDax,9,7\n");
const countTowns = (view) => view.getByRole("option", { name: /towns/ }).count();

test("every shared file holds the table in use and nothing else, and gives the same tree", async (t) => {
  const page = await site.open(t, "/#method=table");
  const text =
    "Secret title\n\nname,x,y,secret\nSecretName,1,2,5\nB,3,1,6\nSecretRow,4,4,9\nC,8,9,2\nD,9,7,1\n";
  await openFile(page, createCsvFile("marks.csv", text));
  await page.locator("[name=p2]").selectOption("ignored");
  await page.locator("[name=o2]").uncheck();
  await editCell(page, "r0", "Anonymous");
  await selectMethod(page, "tree");
  await page.keyboard.press("End");
  const expected = await page.locator(".stage").textContent();

  await openShareTab(page, "link");
  assert.match(await page.locator(".ways").textContent(), /4 rows and 2 columns .* \(x, y\)/);
  const link = await page.locator(".share textarea").inputValue();
  await openShareTab(page, "embed");
  const snippets = await page
    .locator(".share textarea")
    .evaluateAll((all) => all.map((it) => it.value));
  await openShareTab(page, "file");
  const html = String(await downloadExport(page, "share:html"));
  await openShareTab(page, "more");
  const scorm = Buffer.from(
    unzipSync(await downloadExport(page, "share:scorm"))["index.html"],
  ).toString();
  for (const shared of [link, ...snippets, html, scorm]) {
    const [, packed] = shared.match(/(?:<grappe-lab |&|&amp;)lab="?([\w-]+)/);
    const payload = String(inflateRawSync(Buffer.from(packed, "base64url")));
    assert.match(payload, /Anonymous/);
    assert.doesNotMatch(payload, /secret/i);
  }
  const copy = await site.open(t, link);
  await copy.keyboard.press("Control+z");
  await reloadPage(copy);
  assert.equal(await copy.locator(".stage").textContent(), expected);
});

test("two students of one SCORM package in one browser each find their own tables", async (t) => {
  const teacher = await site.open(t, "/#method=table");
  await openShareTab(teacher, "more");
  await teacher.locator(".share").getByLabel("Header").check();
  const zip = await downloadExport(teacher, "share:scorm");
  const { page, sco, relaunch } = await launchScorm(site, t, zip, { core: { student_id: "ann" } });
  await sco.locator("input[type=file]").setInputFiles(TOWNS);
  await sco.getByText("Your work is kept").waitFor();
  await waitUntilReady(page.frames()[1]);
  for (const [student_id, expected] of [
    ["bob", 0],
    ["ann", 1],
  ]) {
    await relaunch({ core: { student_id } });
    assert.equal(await countTowns(sco), expected);
  }
});

test("a lab keeps its tables when another is inserted above it, or when its author edits it", async (t) => {
  const head =
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="grappe.js"></script>';
  const [own, other] = ['method="table" data="iris"', 'method="table" data="ruspini"'];
  const publish = (...labs) =>
    site.serve("/course.html", head + labs.map((it) => `<grappe-lab ${it}></grappe-lab>`).join(""));
  publish(own);
  const page = await site.open(t, "/course.html");
  await openFile(page, TOWNS);
  for (const attributes of [own, `${own} k="4"`]) {
    publish(other, attributes);
    await reloadPage(page);
    const labs = await page.locator("grappe-lab").all();
    assert.deepEqual(await Promise.all(labs.map(countTowns)), [0, 1]);
    assert.equal(await readCell(labs[1]), attributes === own ? "1" : "5.1");
  }
});

test("a table kept by version 0.1 opens in its lab, wherever that lab has moved", async (t) => {
  const html = '<grappe-lab method="tree"></grappe-lab><grappe-lab method="table"></grappe-lab>';
  const page = await site.open(t, html);
  const { state } = JSON.parse(readFileSync("tests/fixtures/saved-v1/lab.grappe", "utf8"));
  const file = [...readFileSync("tests/fixtures/saved-v1/stored-file.bin")];
  await page.evaluate(
    async ([state, file]) => {
      const request = indexedDB.open("grappe");
      await new Promise((resolve) => (request.onsuccess = resolve));
      const store = request.result.transaction("works", "readwrite").objectStore("works");
      const lab = `${location.pathname}#0`;
      store.put({ version: 1, lab, name: "towns.csv", state, date: 1 }, "work:a");
      store.put(Uint8Array.from(file), "file:a");
      store.put({ id: "a", attributes: '[["method","table"]]' }, `last:${lab}`);
      await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    },
    [state, file],
  );
  await reloadPage(page);
  const notes = page.locator("grappe-lab").getByText("Your work is kept");
  assert.equal(await notes.count(), 1);
  assert.equal(await page.locator("grappe-lab").nth(1).getByText("Your work is kept").count(), 1);
});

test("Forget all holds against another tab and under a query string, and Undo restores", async (t) => {
  const page = await site.open(t, "/#method=table");
  await openFile(page, TOWNS);
  const other = await openTab(page, page.url());
  const tracked = await openTab(page, `${site.origin}/?x=1#method=tree`);
  assert.equal(await countTowns(tracked), 1);
  await tracked.getByRole("button", { name: "More", exact: true }).click();
  await tracked.getByRole("button", { name: /Forget all/ }).click();
  for (const tab of [page, other]) {
    await tab.getByText("erased in another tab").waitFor();
    await tab.keyboard.press("Control+z");
    await selectMethod(tab, "tree");
    await reloadPage(tab);
  }
  assert.doesNotMatch(await readStorage(page), /towns|Agen/);
  await tracked.getByRole("status").getByRole("button", { name: "Undo" }).click();
  await waitUntilReady(tracked);
  await reloadPage(tracked);
  assert.equal(await countTowns(tracked), 1);
});

test("a tab that missed an erasure does not write the table back", async (t) => {
  const initScript = () => (BroadcastChannel.prototype.postMessage = () => {});
  const page = await site.open(t, "/#method=table", { initScript });
  await openFile(page, TOWNS);
  const other = await openTab(page, page.url());
  await other.getByRole("button", { name: "Forget it" }).click();
  await waitUntilReady(other);
  await editCell(page, "c0.0", "7");
  await page.getByText("erased in another tab").waitFor();
  assert.doesNotMatch(await readStorage(page), /towns|Agen/);
});

test("erased progress stays erased when another tab goes on", async (t) => {
  const page = await site.open(t, "/#exercise=distances&student=ann");
  await page.locator(".parts input").first().fill("123.5");
  await page.keyboard.press("Enter");
  await waitUntilReady(page);
  const other = await openTab(page, page.url());
  await other.getByText(/^My progress/).click();
  await other.getByRole("button", { name: "Erase all my progress" }).click();
  await waitUntilReady(other);
  await page.waitForFunction(
    () => !document.querySelector("grappe-lab").shadowRoot.querySelector(".parts input").value,
  );
  await page.locator(".parts input").nth(1).fill("9");
  await page.keyboard.press("Tab");
  await reloadPage(page);
  assert.doesNotMatch(await readStorage(page), /123\.5|distances\\tann/);
});
