import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  captureStage,
  clickAction,
  getExplanation,
  getFragmentParameter,
  getStep,
  getStepCount,
  getStepTitle,
  locateLab,
  openFile,
  selectOption,
  startSite,
  waitUntilReady,
} from "./harness.js";

const site = await startSite();
after(site.stop);

/** Clicks to the last step and back to the first. */
async function stepForwardAndBack(page, atEnd) {
  const count = await getStepCount(page);
  const click = (action) =>
    page.locator(`[data-act=${action}]`).evaluate((button) => button.click());
  for (let done = 0; done < count; done++) await click("next");
  assert.equal(await getStep(page), count);
  await atEnd();
  for (let done = 0; done < count; done++) await click("back");
  assert.equal(await getStep(page), 0);
}

test("USArrests, from the file picker, through k-means and Ward and back, animated", async (t) => {
  const page = await site.open(t, "/", { reducedMotion: "no-preference" });
  await openFile(page, "www/data/USArrests.csv");
  assert.match(await getStepTitle(page), /^50 individuals/);
  await stepForwardAndBack(page, async () =>
    assert.match(await getStepTitle(page), /^Settled after/),
  );
  await page.getByRole("button", { name: "Tree", exact: true }).click();
  await page.getByRole("button", { name: "Classes: more" }).click();
  await clickAction(page, "first");
  assert.equal(await getStepCount(page), 3 * 49);
  await stepForwardAndBack(page, async () =>
    assert.match(await getExplanation(page), /7, 12, 19 and 12/),
  );
});

for (const method of ["kmeans", "tree"]) {
  test(`${method}: going back draws exactly what was there`, async (t) => {
    const page = await site.open(t, `/#method=${method}`);
    const pictures = [];
    for (let done = 0; done < 7; done++) {
      pictures.push(await captureStage(page));
      await clickAction(page, "next");
    }
    assert.equal(new Set(pictures).size, 7);
    for (const expected of pictures.reverse()) {
      await clickAction(page, "back");
      assert.ok((await captureStage(page)) === expected);
    }
  });
}

test("centres glide, unless motion is reduced", async (t) => {
  for (const [reducedMotion, glides] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    const page = await site.open(t, "/#step=2", { reducedMotion });
    const frames = await locateLab(page).evaluate(async (element) => {
      const seen = new Set();
      element.next();
      for (let frame = 0; frame < 8; frame++) {
        seen.add(element.shadowRoot.querySelector("canvas").toDataURL());
        await new Promise(requestAnimationFrame);
      }
      return seen.size;
    });
    assert.equal(frames > 1, glides);
  }
});

test("the keyboard, the scrubber and Play drive the timeline", async (t) => {
  const page = await site.open(t, "/#method=tree");
  for (const [key, expected] of [
    ["ArrowRight", 1],
    ["End", 24],
    ["ArrowLeft", 23],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await getStep(page), expected);
  }
  await page.getByRole("slider").fill("20");
  assert.equal(await getStep(page), 20);
  await selectOption(page, "speed", "8");
  await clickAction(page, "play-or-pause");
  await page.getByText("Step 24 of 24").waitFor();
});

test("the page opens in the browser's language, and its link restores it", async (t) => {
  const page = await site.open(t, "/", { locale: "fr-CA" });
  assert.match(await page.title(), /classification pas à pas/);
  await page.getByRole("button", { name: "CAH", exact: true }).click();
  await selectOption(page, "data", "diets");
  await selectOption(page, "linkage", "average");
  await page.getByRole("slider").fill("11");
  assert.match(await getExplanation(page), /\d,\d{3}/);
  const before = await captureStage(page);
  await page.reload();
  await waitUntilReady(page);
  assert.deepEqual(
    [await getFragmentParameter(page, "linkage"), await getStep(page)],
    ["average", 11],
  );
  assert.ok((await captureStage(page)) === before);
});

test("pointing at a cost shows its arithmetic", async (t) => {
  const page = await site.open(t, "/#method=tree&data=iris&step=4");
  await page.locator("tbody tr").nth(3).hover();
  assert.match(await getStepTitle(page), /would cost/);
});

test("a click adds a point, a drag moves it, and undo takes both back", async (t) => {
  const page = await site.open(t);
  const { x, y } = await page.locator("canvas").first().boundingBox();
  await page.mouse.click(x + 90, y + 50);
  assert.match(await getStepTitle(page), /^136 individuals/);
  await page.mouse.down();
  await page.mouse.move(x + 200, y + 60, { steps: 4 });
  await page.mouse.up();
  assert.match(await getFragmentParameter(page, "edits"), /^a:[^;]+;m135:/);
  await clickAction(page, "undo");
  await page.keyboard.press("Control+z");
  assert.match(await getStepTitle(page), /^135 individuals/);
});

for (const [width, height] of [
  [390, 780],
  [640, 420],
  [1366, 768],
]) {
  test(`nothing is cut off at ${width} by ${height}`, async (t) => {
    for (const method of ["kmeans", "tree"]) {
      const page = await site.open(t, `/#method=${method}&lang=fr&step=4`, {
        viewport: { width, height },
      });
      const outside = await page
        .locator(":is(button, canvas, select, .card):visible")
        .evaluateAll((all) =>
          all
            .filter(
              (it) =>
                it.getBoundingClientRect().right > innerWidth ||
                it.getBoundingClientRect().bottom > innerHeight,
            )
            .map((it) => it.outerHTML),
        );
      assert.deepEqual(outside, []);
    }
  });
}
