// The main walkthroughs in Firefox and WebKit, which must say what Chromium says.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { startSite } from "./harness.js";

/** In the page: steps through each view with its own button, and gathers its words. */
async function walk() {
  const errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  await customElements.whenDefined("grappe-lab");
  const lab = document.querySelector("grappe-lab");
  const find = (selector) => lab.shadowRoot.querySelector(selector);
  const said = [];
  const open = async (link) => {
    await new Promise((resolve) => {
      addEventListener("hashchange", () => setTimeout(resolve), { once: true });
      location.hash = link;
    });
    await lab.ready;
  };
  const methods = "kmeans tree distances cuts chain pca hcpc choose profiles".split(" ");
  await lab.ready;
  for (const link of [
    ...methods.map((it) => `method=${it}&lang=en`),
    "exercise=dendrogram&solutions=open&lang=fr",
    "lesson=trees&section=5&lang=fr",
  ]) {
    await open(link);
    while (lab.step < lab.stepCount) {
      find("[data-act=next]").click();
      said.push(find(".explanation").textContent);
    }
    const canvas = [...lab.shadowRoot.querySelectorAll("canvas")].find((it) => it.clientWidth);
    const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    if (!pixels.some(Boolean) || find(".alert")) errors.push(link);
  }
  await open("method=tree&step=last&lang=fr");
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(
    new File(
      [
        Uint8Array.from(
          "ville;été;hiver\nSète;24,5;8\nLille;18;4\nNîmes;25;7\nBrest;17;7\n",
          (it) => it.charCodeAt(0),
        ),
      ],
      "t.csv",
    ),
  );
  const picker = find("[type=file]");
  picker.files = dataTransfer.files;
  picker.dispatchEvent(new Event("change", { bubbles: true }));
  await lab.ready;
  lab.next();
  return { faults: errors, said: [...said, find(".explanation").textContent] };
}

const PAGES = ["/index.html", "/grappe-offline.html"];
let [site, expected] = [];
before(async () => {
  site = await startSite();
  expected = await (await site.open({ after() {} }, "/")).evaluate(walk);
  assert.deepEqual(expected.faults, []);
  assert.match(expected.said.at(-1), /Sète et Nîmes/);
});
after(() => site.stop());

test("Firefox says the same at every step", {
  skip: !process.env.FIREFOX && "no Firefox",
}, async (t) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1366, height: 768 },
  });
  t.after(() => browser.close());
  for (const address of [site.origin + PAGES[0], `file://${process.cwd()}/dist${PAGES[1]}`]) {
    const page = await browser.newPage();
    await page.goto(address);
    assert.deepEqual(await page.evaluate(walk), expected);
  }
});

test("WebKit says the same at every step", {
  skip: !process.env.WEBKIT && "no WebKitWebDriver",
}, async (t) => {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  const driver = spawn("xvfb-run", ["--auto-servernum", process.env.WEBKIT, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  t.after(() => process.kill(-driver.pid));
  const call = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  for (
    let tries = 0;
    tries < 100 && !(await fetch(`http://127.0.0.1:${port}/status`).catch(() => {}));
    tries++
  )
    await sleep(200);
  const { sessionId } = await call("/session", {
    capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
  });
  for (const path of PAGES) {
    await call(`/session/${sessionId}/url`, { url: site.origin + path });
    const script = `(${walk})().then(arguments[0], (error) => arguments[0](String(error)))`;
    assert.deepEqual(
      await call(`/session/${sessionId}/execute/async`, { script, args: [] }),
      expected,
    );
  }
});
