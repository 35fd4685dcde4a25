// The first picture, failed downloads, and the upgrade from one release to another.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import {
  createCsvFile,
  getExplanation,
  getStep,
  getStepTitle,
  openFile,
  openTab,
  reloadPage,
  startSite,
  waitUntilReady,
} from "./harness.js";

const site = await startSite();
after(site.stop);

const TOWNS = createCsvFile("towns.csv", "town,x,y\nAgen,1,2\nBrest,3,1\nCaen,8,9\nDax,9,7\n");

/** Opens an empty page, so that routes can be set before the lab loads. */
const openBlankPage = (t, options) =>
  site.open(t, "<p>Blank</p>", { allowedErrors: /./, ...options });

test("the first picture is painted before the module arrives, and a click on it is queued", async (t) => {
  const page = await openBlankPage(t, { locale: "fr-FR", allowedErrors: /$^/ });
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  await page.route(/\.wasm/, (route) => gate.then(() => route.continue()));
  await page.goto(site.origin);
  await page.locator(".surface > svg path").first().waitFor({ state: "attached" });
  assert.equal(await page.getByRole("progressbar").count(), 1);
  const firstText = await page.locator(".lab").textContent();
  assert.match(firstText, /135 individus/);
  await page.locator("[data-act=next]").click();
  release();
  await waitUntilReady(page);
  assert.deepEqual([await getStep(page), await page.getByRole("progressbar").count()], [1, 0]);
  assert.equal(await page.locator("canvas[data-panel=points][width]").count(), 1);
});

test("every entry needs the same few files, each asset named after its content", async (t) => {
  for (const fragment of ["", "#lesson=pca", "#exercise=ward", "#method=hcpc"]) {
    const page = await site.open(t, `/${fragment}`);
    const paths = await page.evaluate(() =>
      performance.getEntriesByType("resource").map((it) => new URL(it.name).pathname),
    );
    const names = paths.map((path) => path.replace(/-[0-9a-f]{12}\./, "-HASH."));
    assert.deepEqual(names.filter((name) => !/worker-HASH|^http/.test(name)).sort(), [
      "/assets/lab-HASH.wasm",
      "/assets/wording-en-HASH.txt",
      "/grappe.js",
      "/site.js",
    ]);
  }
});

const FAILURES = [
  (route) => route.abort(),
  (route) => route.fulfill({ contentType: "text/html", body: "\n<!doctype html><p>Log in</p>" }),
];

test("a failed download at the start is named as such, and can be tried again", async (t) => {
  for (const [pattern, fail] of [/lab-.*wasm/, /wording-/].flatMap((it) =>
    FAILURES.map((fail) => [it, fail]),
  )) {
    const page = await openBlankPage(t);
    await page.route(pattern, fail, { times: 1 });
    await page.goto(`${site.origin}/#method=tree&step=2`);
    await waitUntilReady(page);
    assert.match(await page.getByRole("alert").first().textContent(), /could not load its files/);
    await page.getByRole("button", { name: "Try again" }).click();
    await waitUntilReady(page);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await getStep(page), await page.getByRole("alert").count()], [3, 0]);
  }
});

test("a language or a decoder that fails to download is named, and works at the next attempt", async (t) => {
  for (const fail of FAILURES) {
    const page = await site.open(t, "/", { allowedErrors: /ERR_/ });
    await page.route(/wording-fr/, fail, { times: 1 });
    await page.route(/import-/, fail, { times: 1 });
    await openFile(page, TOWNS);
    assert.match(await page.getByRole("alert").textContent(), /part of Grappe .*import\.wasm/);
    await openFile(page, TOWNS);
    for (const expected of [/part of Grappe .*wording-fr/, /4 individus/]) {
      await page.getByRole("button", { name: "FR", exact: true }).click();
      await waitUntilReady(page);
      assert.match(await page.locator(".lab").textContent(), expected);
    }
  }
});

/** Copies the site as another release: every hash differs, and so does the first title. */
function createNextRelease() {
  const directory = mkdtempSync(`${tmpdir()}/grappe-`);
  cpSync("dist", directory, { recursive: true });
  const changeHashes = (text) =>
    text.replace(/\b[0-9a-f]{12}\b/g, (hash) => [...hash].reverse().join(""));
  const editFile = (name, edit) =>
    writeFileSync(`${directory}/${name}`, edit(readFileSync(`${directory}/${name}`, "utf8")));
  for (const name of ["grappe.js", "service-worker.js"]) editFile(name, changeHashes);
  for (const name of readdirSync(`${directory}/assets`)) {
    if (name.startsWith("wording"))
      editFile(`assets/${name}`, (it) => it.replaceAll("no classes yet", "new"));
    renameSync(`${directory}/assets/${name}`, `${directory}/assets/${changeHashes(name)}`);
  }
  return directory;
}

test("a page that was visited before a release takes it, whatever its caches hold", async (t) => {
  const nextRelease = createNextRelease();
  const script = '<script type="module" src="grappe.js"></script>';
  site.serve(
    "/host.html",
    `<!doctype html><link rel="icon" href="data:,">${script}<grappe-lab></grappe-lab>`,
  );
  t.after(() => site.setHeaders(() => ({})));
  t.after(() => site.mount("/", "dist"));
  const visitThenUpgrade = async (cachedPaths, serviceWorkers) => {
    site.setHeaders((path) => ({
      "cache-control": cachedPaths.test(path) ? "max-age=3600" : "no-store",
    }));
    site.mount("/", "dist");
    const page = await site.open(t, "/", { serviceWorkers, allowedErrors: /404/ });
    if (serviceWorkers === "allow")
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.goto(`${site.origin}/host.html`);
    await waitUntilReady(page);
    assert.match(await getStepTitle(page), /no classes yet/);
    site.mount("/", nextRelease);
    await reloadPage(page);
    return page;
  };
  const assertRunsNextRelease = async (page) => {
    assert.match(await getStepTitle(page), /individuals, new/);
    await page.locator("grappe-lab").evaluate((lab) => lab.next());
    assert.equal(await getStep(page), 1);
    await openFile(page, TOWNS);
    assert.match(await getExplanation(page), /4 individuals/);
  };

  // The script is cached and its assets are not: the element takes the new release at once.
  await assertRunsNextRelease(await visitThenUpgrade(/grappe\.js/, "block"));

  // The old release starts from the cache, and lacks a decoder: it asks for a reload, which works.
  const cached = await visitThenUpgrade(/\.(js|wasm|txt)$/, "block");
  await openFile(cached, TOWNS);
  assert.match(await cached.getByRole("alert").textContent(), /reload the page/);
  await reloadPage(cached);
  await assertRunsNextRelease(cached);

  // The service worker holds one whole release, and a new tab gets the next.
  const controlled = await visitThenUpgrade(/\.(js|wasm|txt)$/, "allow");
  await assertRunsNextRelease(await openTab(controlled, controlled.url()));
  await openFile(controlled, TOWNS);
  assert.match(await getExplanation(controlled), /4 individuals/);
});
