// Each example of `examples/`, the site offline, and browsers that cannot run it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, before, test } from "node:test";
import { clickAction, getExplanation, getStep, startSite, waitUntilReady } from "./harness.js";

let site;
before(async () => {
  site = await startSite();
});
after(() => site.stop());

test("ten labs keep their looks in a page with hostile CSS, and take its theme", async (t) => {
  const page = await site.open(t, "/examples/ten-labs.html");
  const looks = await page.locator("grappe-lab").evaluateAll((labs) =>
    labs.map((lab) => {
      const { fontSize, textTransform, letterSpacing, backgroundColor } = getComputedStyle(
        lab.shadowRoot.querySelector("button.main"),
      );
      return [
        Number.parseFloat(fontSize) < 16,
        textTransform,
        letterSpacing,
        backgroundColor,
      ].join();
    }),
  );
  assert.deepEqual(looks, [
    ...Array(9).fill("true,none,normal,rgb(91, 60, 196)"),
    "true,none,normal,rgb(10, 107, 77)",
  ]);
  await clickAction(page, "next");
  assert.deepEqual(
    await page.locator("grappe-lab").evaluateAll((labs) => labs.map((it) => it.step).slice(0, 3)),
    [1, 0, 0],
  );
});

/** From the slide before the element: → steps the element, then the frame, and then moves on. */
async function stepThroughDeck(page, steps) {
  const slide = (index) => page.waitForFunction((index) => Reveal.getIndices().h === index, index);
  await page.waitForFunction(() => window.Reveal?.isReady());
  await page.keyboard.press("ArrowRight");
  for (let turn = 1; turn <= steps; turn++) {
    await slide(1);
    await page.keyboard.press("ArrowRight");
    assert.equal(await getStep(page), turn);
    // From here on, the focus is in the lab.
    await page.locator(".explanation").click();
  }
  await page.keyboard.press("ArrowRight");
  await slide(2);
  const frame = page.frameLocator("iframe");
  await frame.locator("[type=range][aria-valuetext^='Step 0']").waitFor();
  await page.waitForTimeout(300);
  for (const turn of [1, 2]) {
    await page.keyboard.press("ArrowRight");
    await frame.locator(`[type=range][aria-valuetext^='Step ${turn}']`).waitFor();
    await frame.locator(".explanation").click();
  }
  await slide(2);
  await page.keyboard.press("ArrowRight");
  await slide(3);
  await page.keyboard.press("ArrowLeft");
  await slide(2);
}

test("in a reveal.js deck, the arrow keys step each lab and then move on", async (t) => {
  await stepThroughDeck(await site.open(t, "/examples/slides.html"), 3);
});

/** Returns a temporary directory that holds an example, served at `/${name}/`. */
function mountExample(name, file) {
  const directory = mkdtempSync(`${tmpdir()}/grappe-`);
  cpSync(`examples/${file}`, `${directory}/${file}`);
  site.mount(`/${name}/`, directory);
  return directory;
}
const skip = !process.env.GRAPPE_HOSTS && "Quarto and Jupyter come from conda-forge";

test("so they do in a Quarto deck", { skip }, async (t) => {
  const cwd = mountExample("quarto", "quarto.qmd");
  cpSync("dist", `${cwd}/grappe`, { recursive: true });
  execFileSync(
    process.env.GRAPPE_CONDA,
    ["run", "--prefix", process.env.GRAPPE_HOSTS, "quarto", "render", "quarto.qmd", "--quiet"],
    { cwd },
  );
  await stepThroughDeck(await site.open(t, "/quarto/quarto.html", { allowedErrors: /404/ }), 2);
});

test("a Jupyter notebook shows a lab on its own table", { skip }, async (t) => {
  const cwd = mountExample("notebook", "notebook.ipynb");
  cpSync("dist/grappe-offline.html", `${cwd}/grappe-offline.html`);
  const convert =
    "jupyter nbconvert --execute --to html --template basic --log-level ERROR notebook.ipynb";
  execFileSync(
    process.env.GRAPPE_CONDA,
    ["run", "--prefix", process.env.GRAPPE_HOSTS, ...convert.split(" ")],
    { cwd },
  );
  const frame = (
    await site.open(t, "/notebook/notebook.html", { allowedErrors: /404/ })
  ).frameLocator("iframe");
  await frame.locator("[data-act=next]").click();
  assert.match(await getExplanation(frame), /Nice with Marseille|Lille with Lyon/);
});

test("a host drives a sandboxed frame, themes it, and has it fit", async (t) => {
  const page = await site.open(t, "/examples/frame.html");
  await page.getByText("0 of 24").waitFor();
  await page.locator("#next").click();
  await page.getByText("1 of 24").waitFor();
  await page.locator("#iris").click();
  await page.getByText("447 of 447").waitFor();
  const frame = page.frames()[1];
  assert.equal(
    await frame.locator("button.main").evaluate((it) => getComputedStyle(it).backgroundColor),
    "rgb(10, 107, 77)",
  );
  await page.setViewportSize({ width: 390, height: 780 });
  await frame.waitForFunction(() => {
    const words = document.querySelector("grappe-lab").shadowRoot.querySelector(".explanation");
    return innerHeight >= 720 && words.scrollHeight <= words.clientHeight + 1;
  });
});

test("a strict content policy leaves the lab working", async (t) => {
  const page = await site.open(t, "/examples/strict-policy.html", { allowedErrors: /worker/ });
  assert.match(await getExplanation(page), /favour 2 and 3/);
});

test("from a sub-folder that sends wasm as plain bytes, the site works offline", async (t) => {
  const directory = mountExample("course/week-3", "frame.html");
  cpSync("dist", directory, { recursive: true });
  const page = await site.open(t, "/course/week-3/", {
    serviceWorkers: "allow",
    allowedErrors: /ERR_/,
  });
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  site.mount("/course/week-3/", undefined);
  await page.goto(`${page.url().split("#")[0]}?visit#lesson=classes&lang=fr`);
  await waitUntilReady(page);
  assert.match(await getExplanation(page), /classes/);
  assert.match(await page.locator(".prose").textContent(), /150 fleurs/);
});

test("a browser that cannot run Grappe is told why", async (t) => {
  const cases = [
    [/turned off.*désactivé/, { initScript: () => delete window.WebAssembly }],
    [/wasm-unsafe-eval/, { headers: { "content-security-policy": "script-src 'self'" } }],
    [/too old.*trop ancien/, { initScript: () => delete CSSStyleSheet.prototype.replaceSync }],
  ];
  for (const [reason, options] of cases) {
    const page = await site.open(t, "<grappe-lab></grappe-lab>", {
      ...options,
      allowedErrors: /./,
    });
    assert.match((await page.getByRole("alert").allTextContents()).join(), reason);
  }
  const directory = await site.open(t, `file://${process.cwd()}/dist/index.html`, {
    allowedErrors: /./,
  });
  await directory.getByText("open grappe-offline.html").waitFor();
});
