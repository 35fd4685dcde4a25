// What a reload, an undo or a storage error must not lose.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  createCsvFile,
  editCell,
  getExplanation,
  getFragmentParameter,
  getStep,
  locateLab,
  openFile,
  openTab,
  readCell,
  reloadPage,
  selectMethod,
  selectOption,
  startSite,
  waitUntilReady,
} from "./harness.js";

const site = await startSite();
after(site.stop);

const TOWNS = createCsvFile("towns.csv", "town,x,y\nAgen,1,2\nBrest,3,1\nCaen,8,9\nDax,9,7\n");
const LESSON =
  "# Mine\n\n## One\n\n```lab\ndata: iris\n```\n\nFirst.\n\n---\n\n```question\nHow many?\n= 150\n```\n";

test("Ctrl+Z and Redo work from a cell, and do nothing after a reload", async (t) => {
  const page = await site.open(t, "/#method=table");
  await openFile(page, TOWNS);
  await editCell(page, "c0.0", "42");
  for (const [keys, expected] of [
    ["Control+z", "1"],
    ["Control+Shift+Z", "42"],
    ["Control+z", "1"],
    ["Control+y", "42"],
  ]) {
    await page.keyboard.press(keys);
    await waitUntilReady(page);
    assert.equal(await readCell(page), expected);
  }
  await reloadPage(page);
  await page.keyboard.press("Control+z");
  await waitUntilReady(page);
  assert.equal(await readCell(page), "42");
});

test("Forget it says so, and Undo brings the table back for good", async (t) => {
  const page = await site.open(t, "/#method=table");
  await openFile(page, TOWNS);
  await editCell(page, "c0.0", "42");
  await page.getByRole("button", { name: "Forget it" }).click();
  await page.getByRole("status").getByRole("button", { name: "Undo" }).click();
  await waitUntilReady(page);
  await reloadPage(page);
  assert.equal(await readCell(page), "42");
});

test("text that is being typed survives a reload", async (t) => {
  for (const [target, selector] of [
    ["/#method=tree&report=yes", "textarea[data-act=comment]"],
    ['<grappe-lab method="tree" report="yes"></grappe-lab>', "textarea[data-act=comment]"],
    ["/#method=table", "[name=r0]"],
    ["/#exercise=ward", ".parts input"],
    ["/#exercise=ward", "[name=student]"],
    ['<grappe-lab exercise="ward"></grappe-lab>', "[name=student]"],
  ]) {
    const page = await site.open(t, target);
    await page.locator(selector).first().fill("half typed");
    for (let count = 0; count < 2; count++) {
      await reloadPage(page);
      assert.equal(await page.locator(selector).first().inputValue(), "half typed", target);
    }
  }
});

test("the step survives a reload under an alert, during Play, and after a held key", async (t) => {
  const interruptions = [
    (page) => openFile(page, createCsvFile("bad.csv", 'a,b\n"open,1\n')),
    (page) => locateLab(page).evaluate((it) => it.play()),
    () => {},
  ];
  for (const [index, interrupt] of interruptions.entries()) {
    const page = await site.open(t, "/#method=tree&data=USArrests&speed=0.5");
    await interrupt(page);
    const keyCount = index === 2 ? 80 : 5;
    for (let count = 0; count < keyCount; count++) await page.keyboard.press("ArrowRight");
    if (index === 1) await interrupt(page);
    const expected = await getStep(page);
    await reloadPage(page);
    assert.ok(
      expected >= keyCount && [expected, expected + 1].includes(await getStep(page)),
      `${index}`,
    );
  }
});

test("points erased just before an alert stay erased after a reload", async (t) => {
  const page = await site.open(t, "/#data=blobs&points=10&k=3");
  await page.getByRole("button", { name: "Remove points" }).click();
  const box = await page.locator("canvas[data-panel=points]").boundingBox();
  await page.mouse.move(box.x + 5, box.y + 5);
  await page.mouse.down();
  for (let y = 5; y < box.height; y += 20)
    for (const x of [5, box.width - 5]) await page.mouse.move(box.x + x, box.y + y);
  await page.mouse.up();
  await page.getByRole("alert").waitFor();
  const expected = await getExplanation(page);
  assert.doesNotMatch(expected, /10 individuals/);
  await reloadPage(page);
  assert.equal(await getExplanation(page), expected);
});

test("a lesson's page and answers survive a reload, in a page, an element and a frame", async (t) => {
  site.serve("/mine.md", LESSON);
  const fragment = `#${new URLSearchParams({ "lesson-text": LESSON })}`;
  for (const target of [
    `/${fragment}`,
    '<grappe-lab src="mine.md"></grappe-lab>',
    `<iframe src="index.html${fragment}" width="1200" height="700"></iframe>`,
  ]) {
    const page = await site.open(t, target);
    const view = target.startsWith("<iframe") ? page.frameLocator("iframe") : page;
    await view.locator(".foot .main").click();
    await view.locator(".question input").fill("150");
    await page.keyboard.press("Enter");
    await reloadPage(page);
    await view.locator(".reply[data-right=true]").waitFor();
    assert.equal(await view.locator(".question input").inputValue(), "150");
  }
});

test("an answer survives a reload that aborts its transaction", async (t) => {
  const page = await site.open(t, `/#${new URLSearchParams({ "lesson-text": LESSON })}`);
  await page.locator(".foot .main").click();
  await page.locator(".question input").fill("150");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      // A transaction cannot commit while it has a pending request.
      const holdTransaction = () => (this.count().onsuccess = holdTransaction);
      if (this.name === "progress") window.isHeld = Boolean(holdTransaction());
      return put.apply(this, values);
    };
  });
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => window.isHeld);
  await reloadPage(page);
  await page.locator(".reply[data-right=true]").waitFor();
  assert.equal(await page.locator(".question input").inputValue(), "150");
});

test("a teacher's lesson and the student's name survive the full lab and a reload", async (t) => {
  const page = await site.open(t, "/#exercise=ward&student=Ann");
  await openFile(page, createCsvFile("mine.md", LESSON));
  await page.getByRole("button", { name: "Open in the full lab" }).click();
  await reloadPage(page);
  await selectMethod(page, "lesson");
  assert.equal(await page.locator(".contents span").textContent(), "Mine");
  await reloadPage(page);
  await selectMethod(page, "exercise");
  assert.equal(await page.locator("[name=student]").inputValue(), "Ann");
});

test("a link that is pasted while the page loads is opened", async (t) => {
  const page = await site.open(t, "/");
  let resolve;
  const promise = new Promise((it) => (resolve = it));
  await page.route(/import.*\.wasm/, (route) => promise.then(() => route.continue()));
  await page.goto("about:blank");
  const request = page.waitForRequest(/import.*\.wasm/);
  await page.goto(`${site.origin}/#${readFileSync("tests/fixtures/saved-v1/link.txt")}`.trim());
  await request;
  await page.evaluate(() => (location.hash = "method=tree&data=ruspini&step=7"));
  resolve();
  await waitUntilReady(page);
  assert.deepEqual([await getFragmentParameter(page, "data"), await getStep(page)], ["ruspini", 7]);
});

test("saving resumes after a quota error, and persistent storage is requested for the user's work", async (t) => {
  const initScript = () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (window.isFull) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, values);
    };
    navigator.storage.persist = async () => (window.isPersistent = true);
  };
  const page = await site.open(t, "/#method=table", { initScript });
  await page.evaluate(() => (window.isFull = true));
  await openFile(page, TOWNS);
  await page.getByText("save it before you leave").waitFor();
  assert.equal(await page.evaluate(() => window.isPersistent), undefined);
  await page.evaluate(() => (window.isFull = false));
  await editCell(page, "c0.0", "42");
  await page.getByText("Your work is kept").waitFor();
  assert.equal(await page.evaluate(() => window.isPersistent), true);
  assert.equal(await readCell(await openTab(page, page.url())), "42");
});

test("a refused paste keeps its text, and a refused file stays in the Data menu", async (t) => {
  const page = await site.open(t, "/#method=divisive");
  const text = 'name,a\n"open,1\nb,2';
  await page.getByRole("button", { name: "Paste" }).click();
  await page.locator(".paste textarea").fill(text);
  await page.locator("[data-paste]").click();
  await page.getByRole("alert").waitFor();
  assert.equal(await page.locator(".paste textarea").inputValue(), text);
  await reloadPage(page);
  await page.getByRole("button", { name: "Paste" }).click();
  assert.equal(await page.locator(".paste textarea").inputValue(), text);
  await page.keyboard.press("Escape");

  const rows = Array.from({ length: 5001 }, (_, row) => `r${row},${row + 3},${row % 89}\n`);
  await openFile(page, createCsvFile("long.csv", `name,u,v\n${rows.join("")}`));
  assert.match(await page.getByRole("alert").textContent(), /5,000 rows/);
  await reloadPage(page);
  await selectOption(
    page,
    "data",
    await page.getByRole("option", { name: /long/ }).getAttribute("value"),
  );
  assert.equal(await readCell(page), "3");
});

test("a stored table that is damaged is reported, and its record is kept", async (t) => {
  const page = await site.open(t, "/#method=table");
  await openFile(page, TOWNS);
  const [id, url] = [await getFragmentParameter(page, "work"), page.url()];
  const accessFile = (bytes) =>
    page.evaluate(
      async ([key, bytes]) => {
        const request = indexedDB.open("grappe");
        await new Promise((resolve) => (request.onsuccess = resolve));
        const store = request.result.transaction("works", "readwrite").objectStore("works");
        if (bytes) store.put(Uint8Array.from(bytes), key);
        const read = store.get(key);
        await new Promise((resolve) => (store.transaction.oncomplete = resolve));
        return [...read.result];
      },
      [`file:${id}`, bytes],
    );
  await accessFile([200, 1]);
  await reloadPage(page);
  assert.match(await page.getByRole("alert").textContent(), /cannot be read/);
  assert.deepEqual([await accessFile(), page.url()], [[200, 1], url]);
});
