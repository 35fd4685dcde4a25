import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  getExplanation,
  getStep,
  getStepCount,
  getStepTitle,
  locateLab,
  startSite,
  waitUntilReady,
} from "./harness.js";

const site = await startSite();
after(site.stop);
site.serve("/towns.csv", readFileSync("tests/fixtures/forms/excel_fr_cp1252.csv"));

test("two labs on a plain page work independently", async (t) => {
  const page = await site.open(
    t,
    `<grappe-lab data="iris" method="kmeans" k="3" seed="7" lang="fr"></grappe-lab>
     <grappe-lab src="towns.csv" method="tree" linkage="ward" step="4" hide="settings"></grappe-lab>`,
  );
  const [first, second] = await page.locator("grappe-lab").all();
  const steps = () => page.locator("grappe-lab").evaluateAll((labs) => labs.map((it) => it.step));
  await first.getByRole("button", { name: /^Suite/ }).click();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await steps(), [2, 4]);
  await second.getByRole("button", { name: /^Next/ }).click();
  assert.deepEqual(await steps(), [2, 5]);
  assert.equal(await second.locator("select[name=linkage]").count(), 0);
  assert.equal(new URL(page.url()).hash, "");
});

test("the table can be a child script", async (t) => {
  const page = await site.open(
    t,
    `<grappe-lab method="tree" scale="none" linkage="single" step="1"><script type="text/csv">
      name,x,y
      A,0,0
      B,3,4
      C,30,40
    </script></grappe-lab>`,
  );
  assert.match(await getExplanation(page), /A with B.*=5$/);
});

test("properties, methods, attributes and events agree", async (t) => {
  const page = await site.open(t, "<p></p>");
  const heard = await page.evaluate(async () => {
    const element = document.createElement("grappe-lab");
    const heard = [];
    element.addEventListener("grappe-step", (event) => heard.push(event.detail.step));
    element.addEventListener("grappe-error", (event) => heard.push(event.detail.code));
    element.setAttribute("method", "tree");
    element.step = 5;
    document.body.append(element);
    await element.ready;
    element.next();
    element.back();
    element.step = 1000;
    element.setAttribute("pace", "whole");
    element.setAttribute("step", "3");
    element.next();
    element.setAttribute("linkage", "none");
    await element.ready;
    return heard;
  });
  assert.deepEqual(heard, [5, 6, 5, 24, 3, 6, "bad-choice"]);
});

test("a table that cannot be fetched is named", async (t) => {
  const page = await site.open(t, '<grappe-lab src="lost.csv"></grappe-lab>', {
    allowedErrors: /404/,
  });
  assert.match(await page.getByRole("alert").textContent(), /lost\.csv.*404/);
});

test("a lab that is moved keeps its step and its buttons", async (t) => {
  const page = await site.open(t, '<grappe-lab step="2"></grappe-lab><div></div>');
  await locateLab(page).evaluate((element) => document.querySelector("div").append(element));
  await waitUntilReady(page);
  await page.getByRole("button", { name: /^Next/ }).click();
  assert.equal(await getStep(page), 3);
});

test("where workers are forbidden, long runs happen on the page", async (t) => {
  const page = await site.open(
    t,
    '<grappe-lab method="tree" data="moons" points="900"></grappe-lab>',
    {
      headers: {
        "content-security-policy": "default-src 'self' 'wasm-unsafe-eval' data:; worker-src 'none'",
      },
      allowedErrors: /worker/,
    },
  );
  assert.equal(await getStepCount(page), 3 * 899);
  assert.match(await getStepTitle(page), /^900 individuals/);
});

test("calls wait for the module and for the first job", async (t) => {
  const page = await site.open(t, "<p></p>");
  const reached = await page.evaluate(async () => {
    const element = document.body.appendChild(document.createElement("grappe-lab"));
    element.setAttribute("method", "mixed");
    element.next();
    element.next();
    await element.ready;
    return element.step;
  });
  assert.equal(reached, 2);
  assert.match(await getStepTitle(page), /^15 centres/);
});
