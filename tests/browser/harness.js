// A server for the built site, and pages that fail their test on any console error.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { unzipSync } from "fflate";
import { chromium } from "playwright-core";

const MIME_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
};

export async function startSite() {
  /** Extra files, by path. */
  const extraFiles = new Map();
  /** Directories, by URL prefix. If a prefix maps to `undefined`, the server closes the
   * connection. */
  const mountedDirectories = new Map([["/", "dist"]]);
  /** Returns the headers to add to the response for a path. */
  let getHeaders = () => ({});
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://site").pathname.replace(/\/$/, "/index.html");
    const [prefix, directory] = [...mountedDirectories].findLast(([prefix]) =>
      path.startsWith(prefix),
    );
    if (!directory) return request.destroy();
    const { body, headers } = extraFiles.get(path) ?? {
      body: await readFile(`${directory}/${path.slice(prefix.length)}`).catch(() => {}),
    };
    const mimeType = MIME_TYPES[extname(path)] ?? "application/octet-stream";
    response
      .writeHead(body === undefined ? 404 : 200, {
        "content-type": mimeType,
        ...getHeaders(path),
        ...headers,
      })
      .end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu"],
  });

  /** Opens `target`, a path or an HTML fragment, in a context that closes when `test` ends. */
  async function openPage(
    test,
    target = "/",
    { headers, allowedErrors = /$^/, initScript, ...options } = {},
  ) {
    const context = await browser.newContext({
      viewport: { width: 1366, height: 768 },
      locale: "en-GB",
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    if (initScript) await context.addInitScript(initScript);
    const page = await context.newPage();
    page.setDefaultTimeout(30_000);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on(
      "request",
      (it) =>
        it.url().includes(origin) ||
        /^(data|file|blob):/.test(it.url()) ||
        errors.push(`request to ${it.url()}`),
    );
    test.after(async () => {
      await context.close();
      assert.deepEqual(
        errors.filter((error) => !allowedErrors.test(error)),
        [],
      );
    });
    const path = target.startsWith("<") ? `/page-${extraFiles.size}.html` : target;
    if (path !== target) {
      const head =
        '<!doctype html><link rel="icon" href="data:,"><script type="module" src="grappe.js"></script>';
      extraFiles.set(path, { body: head + target, headers });
    }
    await page.goto(new URL(path, origin).href);
    await waitUntilReady(page);
    return page;
  }

  return {
    origin,
    open: openPage,
    mount: (prefix, directory) => mountedDirectories.set(prefix, directory),
    setHeaders: (callback) => (getHeaders = callback),
    serve: (path, body, headers) => extraFiles.set(path, { body, headers }),
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

export const waitUntilReady = (page) =>
  page.evaluate(() =>
    Promise.all([...document.querySelectorAll("grappe-lab")].map((lab) => lab.ready)),
  );

export const locateLab = (page) => page.locator("grappe-lab").first();
export const getStep = (page) => locateLab(page).evaluate((it) => it.step);
export const getStepCount = (page) => locateLab(page).evaluate((it) => it.stepCount);
export const getStepTitle = (page) => page.locator(".explanation h2").first().textContent();
export const getExplanation = (page) => page.locator(".explanation").first().textContent();
export const clickAction = (page, action) => page.locator(`[data-act=${action}]`).first().click();
export const getFragmentParameter = (page, name) =>
  page.evaluate((name) => new URLSearchParams(location.hash.slice(1)).get(name), name);

/** Returns the stage's text and the pixels of its canvases, as one string. */
export const captureStage = (page) =>
  page
    .locator(".stage")
    .first()
    .evaluate((stage) =>
      [
        stage.textContent,
        ...[...stage.querySelectorAll("canvas")].map((it) => it.toDataURL()),
      ].join(),
    );

export async function selectOption(page, name, value) {
  await page.locator(`select[name=${name}]`).selectOption(value);
  await waitUntilReady(page);
}

export async function openFile(page, file) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.locator("input[type=file]").click(),
  ]);
  await chooser.setFiles(file);
  await waitUntilReady(page);
}

export const createCsvFile = (name, text) => ({
  name,
  mimeType: "text/csv",
  buffer: Buffer.from(text),
});

export async function selectMethod(page, name) {
  await page.locator(`.methods button[value=${name}]`).click();
  await waitUntilReady(page);
}

/** Enters `text` in the table view's field named `key`, and commits it. */
export async function editCell(page, key, text) {
  await page.locator(`[name="${key}"]`).first().fill(text);
  await page.keyboard.press("Enter");
  await waitUntilReady(page);
}

/** Clicks the button of `exportKind`, after opening the Export drawer if necessary. */
export async function requestExport(page, exportKind) {
  const button = page.locator(`[data-act=export][value="${exportKind}"]`).first();
  if (!(await button.count())) await page.getByRole("button", { name: /^Export/ }).click();
  await button.click();
}

export async function downloadExport(page, exportKind) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    requestExport(page, exportKind),
  ]);
  return readFile(await file.path());
}

export async function reloadPage(page) {
  await page.reload();
  await waitUntilReady(page);
}

/** Opens `url` in another tab of the same browser profile. */
export async function openTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await waitUntilReady(tab);
  return tab;
}

export const readCell = (view, key = "c0.0") =>
  view.locator(`[name="${key}"]`).first().inputValue();

/** Returns the content of the site's IndexedDB and web storage, as one string. */
export const readStorage = (page) =>
  page.evaluate(async () => {
    const getResult = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const values = [{ ...localStorage }, { ...sessionStorage }];
    for (const { name } of await indexedDB.databases()) {
      const database = await getResult(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        values.push(...(await getResult(database.transaction(store).objectStore(store).getAll())));
    }
    return JSON.stringify(
      values.map((it) => (it instanceof Uint8Array ? new TextDecoder().decode(it) : it)),
    );
  });

export async function openShareTab(page, tab) {
  if (!(await page.locator(".share").count()))
    await page.getByRole("button", { name: /^(Share|Partager)$/ }).click();
  await page.locator(`.share [name=tab][value=${tab}]`).click();
}

/** Opens a package in scorm-again. `cmi` is the student's data in the LMS. */
export async function launchScorm(site, test, zip, cmi) {
  const files = unzipSync(zip);
  const manifest = Buffer.from(files["imsmanifest.xml"]).toString();
  site.serve("/sco/index.html", files[manifest.match(/scormtype="sco" href="(.+?)"/)[1]]);
  site.serve("/runtime.js", await readFile("node_modules/scorm-again/dist/scorm12.js"));
  const page = await site.open(test, "<p>Platform</p>");
  const relaunch = async (cmi) => {
    site.serve(
      "/player.html",
      `<link rel="icon" href="data:,"><script src="runtime.js"></script><script>
      window.API = new Scorm12API({ logLevel: 4 });
      API.loadFromJSON(${JSON.stringify({ cmi })});
      </script><iframe src="sco/index.html" width="1300" height="700"></iframe>`,
    );
    await page.goto(`${site.origin}/player.html`);
    await page.waitForFunction(
      () => API.isInitialized() && API.renderCMIToJSONObject().cmi.core.exit === "suspend",
    );
  };
  await relaunch(cmi);
  const getCmi = () => page.evaluate(() => API.renderCMIToJSONObject().cmi);
  return { page, sco: page.frameLocator("iframe"), manifest, getCmi, relaunch };
}
