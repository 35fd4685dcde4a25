import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, before, test } from "node:test";
import jsQR from "jsqr";
import {
  createCsvFile,
  downloadExport,
  getExplanation,
  getStep,
  getStepTitle,
  openFile,
  openShareTab,
  startSite,
  waitUntilReady,
} from "./harness.js";

let site;
before(async () => {
  site = await startSite();
});
after(() => site.stop());

const TOWNS = createCsvFile(
  "towns.csv",
  'town;rain;sun\n"</script><b>""B";1210,5;1530\nLille;740;1620\nLyon;830;2000\nNice;730;2720\n',
);

const readShareField = (page, name) => page.locator(`.share textarea[name=${name}]`).inputValue();

test("the link, its QR code, the snippets and the preview all show what the teacher chose", async (t) => {
  const page = await site.open(t, "/#method=tree&step=4");
  await openShareTab(page, "link");
  await page.locator(".share").getByLabel("Settings").uncheck();
  await page.locator(".share").getByRole("checkbox", { name: "The points" }).uncheck();
  await page.locator(".share [name=lang]").selectOption("fr");
  for (const [name, value] of [
    ["first", "3"],
    ["last", "6"],
  ]) {
    await page.locator(`.share [name=${name}]`).fill(value);
    await page.keyboard.press("Tab");
  }
  const address = await readShareField(page, "address");
  const pixels = await page.locator(".qr svg").evaluate(async (svg) => {
    const image = Object.assign(new Image(), {
      src: `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`,
    });
    await image.decode();
    const context = new OffscreenCanvas(400, 400).getContext("2d");
    context.fillStyle = "#fff";
    context.fillRect(0, 0, 400, 400);
    context.drawImage(image, 0, 0, 400, 400);
    return [...context.getImageData(0, 0, 400, 400).data];
  });
  assert.equal(jsQR(Uint8ClampedArray.from(pixels), 400, 400).data, address);
  await openShareTab(page, "embed");

  const framed = await site.open(t, await readShareField(page, "frame"));
  const views = [
    page.locator(".preview"),
    await site.open(t, address),
    framed.frameLocator("iframe"),
    await site.open(t, await readShareField(page, "element")),
  ];
  for (const view of views) {
    await view.locator("[lang=fr] .explanation h2").waitFor();
    assert.equal(await view.locator(".settings, header, [data-panel=points]").count(), 0);
    const range = await view.locator("[type=range]").evaluate((it) => [it.min, it.value, it.max]);
    assert.deepEqual(range, ["3", "4", "6"]);
  }
  assert.equal(await getStep(page), 4);
});

test("a table travels in the link and in the snippets, and the dialog says so", async (t) => {
  const page = await site.open(t, "/#method=tree");
  await openFile(page, TOWNS);
  await page.keyboard.press("End");
  const expected = await page.locator(".listing").textContent();
  await openShareTab(page, "embed");
  assert.match(await page.locator(".ways").textContent(), /4 rows and 2 columns of your table/);
  const framed = await site.open(t, await readShareField(page, "frame"));
  for (const view of [
    framed.frameLocator("iframe"),
    await site.open(t, await readShareField(page, "element")),
  ]) {
    assert.equal(await view.locator(".listing").textContent(), expected);
    assert.equal(await view.getByText("Your work is kept").count(), 0);
  }
});

test("one HTML file works from a folder with no network and in a sandbox, and can make another", async (t) => {
  const page = await site.open(t, "/#method=tree");
  await openFile(page, TOWNS);
  await openShareTab(page, "file");
  await page.locator(".share").getByLabel("Header").check();
  let file = await downloadExport(page, "share:html");
  assert.ok(file.length <= 3_000_000);
  for (const generation of [1, 2]) {
    const path = `${mkdtempSync(`${tmpdir()}/grappe-`)}/lab.html`;
    writeFileSync(path, file);
    const local = await site.open(t, `file://${path}`, { offline: true });
    assert.equal(await getStep(local), generation - 1);
    await local.keyboard.press("ArrowRight");
    assert.match(await getExplanation(local), /Lille/);
    await local.reload();
    await waitUntilReady(local);
    assert.equal(await getStep(local), generation);
    if (generation === 2) break;
    await openShareTab(local, "file");
    file = await downloadExport(local, "share:html");
    await local.keyboard.press("Escape");
    await openFile(local, {
      name: "t.xlsx",
      mimeType: "",
      buffer: readFileSync("tests/fixtures/forms/workbook.xlsx"),
    });
    assert.equal(await local.locator(".alert").count(), 0);
  }
  site.serve("/sent.html", file);
  const host = await site.open(
    t,
    '<iframe sandbox="allow-scripts" width="700" height="500" src="sent.html"></iframe>',
  );
  await host.frameLocator("iframe").locator("[data-act=next]").click();
  assert.match(await getStepTitle(host.frameLocator("iframe")), /joins/);
});

test("a walkthrough becomes a GIF and pages, and too many steps are refused", async (t) => {
  const page = await site.open(t, "/#method=tree&steps=0-3");
  await openShareTab(page, "more");
  const gif = await downloadExport(page, "share:gif");
  const film = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ type: "image/gif", data: Uint8Array.from(bytes) });
      await decoder.tracks.ready;
      const frames = new Set();
      for (const frameIndex of [0, 6, 12, 18]) {
        const { image } = await decoder.decode({ frameIndex });
        const pixels = new Uint8Array(image.allocationSize());
        await image.copyTo(pixels);
        frames.add(pixels.reduce((sum, it) => sum + it, 0));
      }
      return [decoder.tracks.selectedTrack.frameCount, frames.size];
    },
    [...gif],
  );
  assert.deepEqual(film, [19, 4]);

  site.serve("/pages.html", await downloadExport(page, "share:pages"));
  const pages = await site.open(t, "/pages.html", { allowedErrors: /favicon|Content Security/ });
  assert.equal(
    String(await pages.pdf({ preferCSSPageSize: true })).match(/\/Type\s*\/Page\b/g).length,
    4,
  );

  const long = await site.open(t, "/#method=tree&data=iris");
  await openShareTab(long, "more");
  await long.locator('[value="share:gif"]').click();
  assert.match(await long.locator(".alert").textContent(), /448 steps/);
});
