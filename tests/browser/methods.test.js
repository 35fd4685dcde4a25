import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  getExplanation,
  getStepTitle,
  locateLab,
  openFile,
  startSite,
  waitUntilReady,
} from "./harness.js";

const site = await startSite();
after(site.stop);

/** Clicks to the end and back, and reports whether each step renders the same both times. */
const stepForwardAndBack = (page) =>
  locateLab(page).evaluate((element) => {
    const find = (selector) => element.shadowRoot.querySelector(selector);
    const seen = [];
    for (element.step = 0; element.step < element.stepCount; find("[data-act=next]").click()) {
      seen[element.step] = find(".stage").textContent;
    }
    let alike = seen.length > 2;
    while (element.step > 0) {
      find("[data-act=back]").click();
      alike &&= find(".stage").textContent === seen[element.step];
    }
    return alike && !find(".alert");
  });

for (const lang of ["en", "fr"]) {
  for (const file of [undefined, "tests/fixtures/forms/excel_fr_cp1252.csv"]) {
    test(`each method goes to its end and back, in ${lang}, on ${file ?? "its example"}`, async (t) => {
      const page = await site.open(t, `/#lang=${lang}`);
      if (file) await openFile(page, file);
      const menu = page.locator(".methods .all");
      for (const method of await menu
        .locator("option")
        .evaluateAll((all) => all.map((it) => it.value))) {
        // Correspondence analysis takes counts, and that table has negative numbers.
        if ((file && method === "ca") || ["table", "lesson", "exercise"].includes(method)) continue;
        await menu.selectOption(method, { force: true });
        await waitUntilReady(page);
        assert.ok(await stepForwardAndBack(page), method);
      }
    });
  }
}

test("the cut of one variable follows a drag", async (t) => {
  const page = await site.open(t, "/#method=cuts&step=3");
  const { x, y, width } = await page.locator("canvas").boundingBox();
  await page.mouse.move(x + width * 0.7, y + 60);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.45, y + 60, { steps: 5 });
  assert.match(await getExplanation(page), /89\.3%/);
});

test("the tutorials' numbers are on the screen", async (t) => {
  const page = await site.open(t);
  const seen = async (fragment, ...texts) => {
    await page.evaluate(
      (hash) =>
        new Promise((done) => {
          addEventListener("hashchange", done, { once: true });
          location.hash = hash;
        }),
      fragment,
    );
    await waitUntilReady(page);
    const stage = await page.locator(".stage").textContent();
    for (const text of texts) assert.match(stage, text);
  };
  await seen("method=pca&data=diets&step=9&lang=fr", /60,79\s%/, /25,73\s%/);
  await seen("method=profiles&data=diets&lang=fr", /Animaux0,947/, /3, 2 et 4/);
  await seen("method=pca&data=decastar&step=9", /3\.114/, /2\.027/, /1\.390/);
  await seen("method=hcpc&data=decastar&step=last", /hold 5, 3 and 5/);
  await page.getByRole("button", { name: "Keep five axes" }).click();
  assert.match(await getExplanation(page), /hold 3, 3, 5 and 2/);
  await seen("method=choose&data=iris&step=6", /470\.35/, /530\.39/, /500\.64/);
});

test("a class keeps the name that it is given", async (t) => {
  const page = await site.open(t, "/#method=profiles&step=2");
  await page.getByLabel("Name this class").fill("<b>Cereals & co");
  await page.keyboard.press("Enter");
  await page.reload();
  await waitUntilReady(page);
  assert.match(await getStepTitle(page), /^<b>Cereals & co: 2 individuals/);
});

test("the opening example can be saved as an R script", async (t) => {
  const page = await site.open(t);
  await page.getByRole("button", { name: "R / Python" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save" }).click(),
  ]);
  const script = readFileSync(await download.path(), "utf8");
  assert.match(script, /kmeans\(z, centres/);
  assert.doesNotMatch(script, /…/);
});
