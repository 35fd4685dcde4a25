import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { downloadExport, getStep, startSite, waitUntilReady } from "./harness.js";

let site;
before(async () => {
  site = await startSite();
});
after(() => site.stop());

/** Answers each check of the page: by trying its options, or with a wrong number. */
async function answerQuestions(page) {
  for (const question of await page.locator(".question").all()) {
    const options = await question.locator(".options button").all();
    if (!options.length) {
      await question.locator("input").fill("-1");
      await page.keyboard.press("Enter");
      assert.match(await question.locator(".reply").textContent(), /^✗ \w/);
    }
    let right = 0;
    for (const option of options) {
      await option.click();
      assert.ok((await question.locator(".reply").textContent()).length > 20);
      right += await question.locator(".reply[data-right=true]").count();
    }
    assert.equal(right, Math.min(options.length, 1));
  }
}

for (const language of ["en", "fr"]) {
  test(`every lesson is walked to its end in ${language}, with no missing text`, async (t) => {
    const page = await site.open(t, `/#lesson=distances&lang=${language}`);
    const [onward, titles] = [page.locator(".foot .main"), new Set()];
    for (;;) {
      titles.add(await page.locator(".contents span").textContent());
      await answerQuestions(page);
      const text = await page.locator(".lab").innerText();
      // A missing message shows as its key, and a number that failed in angle brackets.
      assert.doesNotMatch(
        text,
        /[⟨{}]|\b(lesson|ex|setting|verdict|guess|panel|tab|progress)-[a-z]/,
      );
      assert.equal(await page.locator(".alert").count(), 0, text);
      assert.ok(await page.locator(".stage :is(canvas, table, .grid)").count(), text);
      if ((await onward.getAttribute("aria-disabled")) === "true") break;
      await onward.click();
      await waitUntilReady(page);
    }
    assert.equal(titles.size, 5);
  });
}

test("an exercise is answered by keyboard, and its progress outlives a reload", async (t) => {
  const page = await site.open(t, "/#exercise=distances&kinds=distances+ward&student=Léa&lang=fr");
  const rows = await page
    .locator(".listing tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("td")].map((it) => Number(it.textContent))),
    );
  await page.locator(".parts input").first().focus();
  for (const [i, a] of rows.entries()) {
    for (const b of rows.slice(0, i)) {
      await page.keyboard.type(
        Math.hypot(a[0] - b[0], a[1] - b[1])
          .toFixed(2)
          .replace(".", ","),
      );
      await page.keyboard.press(i === 3 && b === rows[2] ? "Enter" : "Tab");
    }
  }
  await page.getByText("6 réponses justes sur 6").waitFor();
  await waitUntilReady(page);
  await page.reload();
  await waitUntilReady(page);
  await page.getByText(/Ma progression.*50/).click();
  assert.match(
    String(await downloadExport(page, "progress")),
    /Remplir une matrice de distances;;;léa;;100;1/,
  );
  await page.getByRole("button", { name: "Effacer toute ma progression" }).click();
  await waitUntilReady(page);
  await page.reload();
  await page.getByText(/Ma progression.:.0/).waitFor();
});

test("a pair is guessed by pointer or by keyboard", async (t) => {
  const page = await site.open(
    t,
    '<grappe-lab method="tree" scale="none" linkage="single" pace="whole"><script type="text/csv">name,x,y\nA,0,0\nB,10,0\nC,5,0.5\nD,5,-0.5</script></grappe-lab>',
  );
  await page.getByRole("button", { name: "Let me guess first" }).click();
  await page.locator(".guess select").selectOption({ label: "A" });
  await page.locator(".guess select").selectOption({ label: "B" });
  await page.locator("[data-act=next]").click();
  assert.match(
    await page.locator(".guess .reply").textContent(),
    /A and B, costs 10; this one 1\./,
  );

  const box = await page.locator("canvas[data-panel=points]").boundingBox();
  for (
    let x = box.x + 30;
    !(await page.locator(".guess .offer").count()) && x < box.x + 120;
    x += 6
  ) {
    await page.mouse.click(x, box.y + 17 + (box.height - 50) / 2);
  }
  assert.equal(await page.locator(".guess .offer").textContent(), "A ×");
  assert.equal(await getStep(page), 3);
});

test("a teacher's lesson loads from a page or an address, and runs no script", async (t) => {
  const lesson =
    '# Mine\n\n## Why?\n\n```lab\ndata: iris\n```\n\n{{rows}} flowers <img src=x onerror="window.ran=1"> [go](javascript:window.ran=1)\n';
  site.serve("/mine.md", lesson);
  const indented = lesson.replace(/^/gm, "    ");
  const page = await site.open(
    t,
    `<grappe-lab src="mine.md"></grappe-lab><grappe-lab><script type="text/markdown">\n${indented}</script></grappe-lab>`,
  );
  for (const prose of [0, 1].map((place) => page.locator(".prose").nth(place))) {
    assert.match(await prose.textContent(), /^150 flowers <img src=x onerror=/);
    await prose.getByText("go").click();
  }
  assert.equal(await page.evaluate(() => window.ran), undefined);
});

test("a Moodle bank is well formed, and Moodle's own pattern finds each field in it", async (t) => {
  const table = "name,{1:SA:=x},y~#\n<b>,1,2.5\nB,4,8\nC,9,3\nD,2,7\nE,6,6";
  const page = await site.open(
    t,
    `<grappe-lab exercise="profile" versions="2"></grappe-lab><grappe-lab exercise="profile" kinds="profile" versions="1"><script type="text/csv">${table}</script></grappe-lab>`,
  );
  const banks = [];
  for (const lab of await page.locator("grappe-lab").all()) {
    await lab.getByText("For teachers").click();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      lab.locator("[value=moodle]").click(),
    ]);
    const xml = Buffer.concat(await (await file.createReadStream()).toArray()).toString();
    banks.push(
      await page.evaluate((xml) => {
        const quiz = new DOMParser().parseFromString(xml, "text/xml");
        return [
          ...quiz.querySelectorAll("question[type=cloze] > questiontext > text, parsererror"),
        ].map((it) => it.textContent);
      }, xml),
    );
  }
  assert.deepEqual(
    banks.map((bank) => bank.length),
    [26, 1],
  );
  for (const text of banks.flat()) {
    const fields = [...text.matchAll(/\{1:(NUMERICAL|SHORTANSWER|MULTICHOICE):(.+?)\}/g)];
    assert.ok(fields.length >= 2 && fields.length === text.split("{").length - 1, text);
    for (const [, kind, body] of fields) {
      const answers = body.split("~").map((it) => it.match(/^(=|%0%)(.+?)(?<!&)(#|$)/));
      assert.ok(answers.every(Boolean) && answers.some((it) => it[1] === "="), body);
      if (kind === "NUMERICAL")
        for (const it of answers) assert.match(it[2], /^-?[\d.]+e-?\d+:[\d.]+e-?\d+$/);
    }
  }
  assert.doesNotMatch(banks[1][0], /<b>/);
});
