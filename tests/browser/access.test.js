// Keyboard, touch, screen readers and the projector.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import {
  getExplanation,
  getFragmentParameter,
  getStep,
  startSite,
  waitUntilReady,
} from "./harness.js";

let site;
before(async () => {
  site = await startSite();
});
after(() => site.stop());

const METHODS =
  "table distances cuts kmeans starts tree hierarchy chain compare mixed divisive segmentation huygens pca ca mca hcpc choose profiles".split(
    " ",
  );
const getDrawerSelector = (name) => `[data-act=drawer][value=${name}]:visible`;
/** A link, and what to click there. */
const VIEWS = [
  ...METHODS.flatMap((method) => [
    [`method=${method}&step=1`],
    [`method=${method}&step=last`],
  ]).slice(1),
  ["method=hcpc&report=yes"],
  ["method=tree&pictures=no&step=8"],
  ["guess=yes&step=3", "[name=none]", "[data-act=next]"],
  ["k=0"],
  ["method=kmeans", getDrawerSelector("paste")],
  ["method=tree", getDrawerSelector("settings")],
  [
    "method=pca",
    getDrawerSelector("settings"),
    getDrawerSelector("export"),
    getDrawerSelector("script"),
  ],
  ...["link", "embed", "more"].map((tab) => [
    `method=tree&lang=fr&step=${tab.length}`,
    getDrawerSelector("settings"),
    getDrawerSelector("export"),
    `.exports ${getDrawerSelector("share")}`,
    `[name=tab][value=${tab}]`,
  ]),
  ["lesson=distances&page=2", ".options button", ".term"],
  ["lesson=trees&section=3&page=2&lang=fr", "[name=term]"],
  ["exercise=profile", "[name=check]", "[name=hint]", ".teacher summary"],
  ["exercise=dendrogram&solutions=open&step=2&lang=fr"],
];

async function forEachView(page, check) {
  for (const [link, ...clicks] of VIEWS) {
    await page.keyboard.press("Escape");
    await page.evaluate(
      (link) =>
        new Promise((resolve) => {
          addEventListener("hashchange", () => setTimeout(resolve), { once: true });
          location.hash = link;
        }),
      link,
    );
    await waitUntilReady(page);
    for (const selector of clicks) {
      const control = page.locator(selector).last();
      await control.dispatchEvent("click");
      await waitUntilReady(page);
    }
    await check(link);
  }
}

const runAxeAudit = (page) =>
  page.evaluate(async () => {
    const { violations } = await axe.run({
      runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
      resultTypes: ["violations"],
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes
        .slice(0, 2)
        .map((it) => `${id}: ${it.html.slice(0, 110)} ${it.any[0]?.message.slice(0, 130)}`),
    );
  });
const AXE = { content: readFileSync("node_modules/axe-core/axe.min.js", "utf8") };

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any view, in ${colorScheme}`, async (t) => {
    const [page, violations] = [await site.open(t, "/", { colorScheme, initScript: AXE }), []];
    await forEachView(page, async (link) =>
      violations.push(...(await runAxeAudit(page)).map((it) => `${link}: ${it}`)),
    );
    assert.deepEqual(violations, []);
  });
}

test("at 390 pixels, no view scrolls sideways, loses a control or fails axe", async (t) => {
  const page = await site.open(t, "/", {
    viewport: { width: 390, height: 780 },
    hasTouch: true,
    isMobile: true,
    initScript: AXE,
  });
  const violations = [];
  await forEachView(page, async (link) => {
    const outside = await page.evaluate(() => {
      const root = document.querySelector("grappe-lab").shadowRoot;
      // A table may scroll within its own box.
      const parts = [...root.querySelectorAll("button, select, input, canvas, p, .card")].filter(
        (it) =>
          it.checkVisibility({ visibilityProperty: true }) && !it.closest(".sheet *, .listing *"),
      );
      const isOut = (box) => box.right > 391 || box.left < -1;
      const scrolls = [
        document.documentElement,
        ...root.querySelectorAll(".room, .text, .drawer, .paper"),
      ].filter((it) => it.scrollWidth > it.clientWidth + 1);
      return [...parts.filter((it) => isOut(it.getBoundingClientRect())), ...scrolls]
        .slice(0, 2)
        .map((it) => it.outerHTML.slice(0, 90));
    });
    violations.push(...[...outside, ...(await runAxeAudit(page))].map((it) => `${link}: ${it}`));
  });
  assert.deepEqual(violations, []);
});

test("by keyboard alone, centres are placed and dragged, and a cut is moved", async (t) => {
  const page = await site.open(t, "/#data=milk-alcohol&k=2&start=hand");
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
    await waitUntilReady(page);
  };
  const isOn = (panel) => page.locator(`canvas[data-panel=${panel}]:focus`).count();
  while (!(await isOn("points"))) await keys("Tab");
  await keys("ArrowDown");
  assert.equal(await page.locator(".unseen").textContent(), "S Africa");
  await keys("Enter");
  while ((await page.locator(".unseen").textContent()) !== "W Europe") await keys("ArrowDown");
  await keys("Enter");
  assert.deepEqual(
    [await getFragmentParameter(page, "centres"), await getStep(page)],
    ["90,101;446,176", 1],
  );
  while ((await page.locator(".unseen").textContent()) !== "Centre 2") await keys("ArrowUp");
  await keys("Shift+ArrowLeft", "Shift+ArrowLeft");
  assert.match(await getFragmentParameter(page, "centres"), /^90,101;4[0-3]\d/);

  await page.goto(`${page.url().split("#")[0]}#method=tree&step=last`);
  while (!(await isOn("tree"))) await keys("Tab");
  while ((await page.locator(".unseen").textContent()) !== "The cut") await keys("ArrowUp");
  await keys("Shift+ArrowDown");
  assert.match(await getExplanation(page), /A cut into [3-9] classes/);
});

test("each step is announced, and each picture can be read as a table", async (t) => {
  const page = await site.open(
    t,
    "/#method=tree&data=milk-alcohol&linkage=single&scale=none&step=5",
  );
  assert.match(await page.locator(".explanation [aria-live=polite]").textContent(), /joins/);
  await page.getByRole("button", { name: "Show the pictures as tables" }).first().click();
  await waitUntilReady(page);
  const tables = await page.locator(".listing tbody").allInnerTexts();
  assert.match(tables[0], /C Africa\s+12\s+39\s+\d/);
  // √(14² + 18²), and √(20² + 15²)
  assert.match(
    tables[2],
    /^C1\s+\w Africa\s+\w Africa\s+22.80\s+C2\s+\w Europe\s+\w Europe\s+25\s*$/,
  );
  for (const method of METHODS.slice(1)) {
    await page.goto(`${page.url().split("#")[0]}#method=${method}&step=last&pictures=no`);
    await page
      .locator(`.methods .all:has([value=${method}]:checked)`)
      .waitFor({ state: "attached" });
    await waitUntilReady(page);
    assert.equal(await page.locator(".panel:not(:has(tbody tr))").count(), 0, method);
  }
});

test("the projector mode fills the screen with larger type, and the pointer still finds its points", async (t) => {
  const page = await site.open(
    t,
    '<grappe-lab method="tree" style="max-width: 900px"></grappe-lab>',
    { viewport: { width: 1920, height: 1080 } },
  );
  const height = async () => (await page.locator(".explanation h2").boundingBox()).height;
  const small = await height();
  await page.getByRole("button", { name: "Projector mode" }).click();
  await page.waitForFunction(() => document.fullscreenElement);
  assert.ok((await height()) > 1.5 * small);
  const canvas = page.locator("[data-panel=points]");
  const box = await canvas.boundingBox();
  assert.ok(Math.abs((await canvas.evaluate((it) => it.width)) - box.width) < 3);
  await page.mouse.click(box.x + box.width * 0.6, box.y + box.height * 0.7);
  assert.match(await getExplanation(page), /^10 individuals/);
  await page.getByRole("button", { name: "Projector mode" }).click();
  await page.waitForFunction(() => !document.fullscreenElement);
  assert.equal(await height(), small);
});
