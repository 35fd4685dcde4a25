import assert from "node:assert/strict";
import { after, test } from "node:test";
import { downloadExport, launchScorm, openShareTab, startSite, waitUntilReady } from "./harness.js";

const site = await startSite();
after(site.stop);

async function createPackage(t, fragment) {
  const teacher = await site.open(t, `/#${fragment}`);
  await openShareTab(teacher, "more");
  await teacher.locator(".share").getByLabel("Methods").check();
  return downloadExport(teacher, "share:scorm");
}

test("a SCORM package reports its score and its completion, and resumes", async (t) => {
  const teacher = await site.open(t, "/#lesson=kmeans");
  await openShareTab(teacher, "more");
  await teacher.locator("[name=last-section]").fill("2");
  await teacher.keyboard.press("Tab");
  const zip = await downloadExport(teacher, "share:scorm");

  assert.ok(zip.length <= 2_000_000, "PHP refuses larger uploads by default");

  const first = await launchScorm(site, t, zip, { core: { student_id: "s1" } });
  const readVersion = (xml) =>
    new DOMParser().parseFromString(xml, "text/xml").querySelector("schemaversion").textContent;
  assert.equal(await first.page.evaluate(readVersion, first.manifest), "1.2");
  await first.sco.locator(".foot .main").click();
  await first.sco.getByRole("button", { name: /centres have moved/ }).click();
  await first.sco.locator(".foot .main").click();
  await first.page.waitForFunction(() => API.cmi.core.lesson_location === "section=2&page=1");
  const { core, suspend_data } = await first.getCmi();
  assert.deepEqual([core.score.raw, core.lesson_status], ["50", "incomplete"]);
  await first.page.locator("iframe").evaluate((frame) => frame.setAttribute("src", "about:blank"));
  await first.page.waitForFunction(() => API.isTerminated());

  const { student_id, lesson_location } = core;
  const second = await launchScorm(site, t, zip, {
    core: { student_id, lesson_location, entry: "resume" },
    suspend_data,
  });
  await second.sco.getByRole("heading", { name: "Why does it always stop?" }).waitFor();
  await second.sco.locator(".foot .main").click();
  await second.sco.locator(".question input").fill("61,1");
  await second.page.keyboard.press("Enter");
  await second.page.waitForFunction(() => API.cmi.core.lesson_status === "completed");
  assert.equal((await second.getCmi()).core.score.raw, "100");
});

test("in a SCORM package, each student has their own exercise, and a plain lab completes with no score", async (t) => {
  const { sco } = await launchScorm(
    site,
    t,
    await createPackage(t, "exercise=kmeans&solutions=no"),
    {
      core: { student_id: "s7" },
    },
  );
  const alone = await site.open(t, "/#exercise=kmeans&student=s7");
  assert.equal(
    await sco.locator(".listing").textContent(),
    await alone.locator(".listing").textContent(),
  );
  assert.equal(await sco.getByText("For teachers").count(), 0);

  const plain = await launchScorm(site, t, await createPackage(t, "method=tree"), {
    core: { student_id: "s7" },
  });
  await plain.sco.locator("[data-act=last]").click();
  await plain.page.waitForFunction(() => API.cmi.core.lesson_status === "completed");
  await plain.sco.getByRole("button", { name: "Exercises" }).click();
  await plain.sco.locator(".parts").waitFor();
  await waitUntilReady(plain.page.frames()[1]);
  assert.equal((await plain.getCmi()).core.score.raw, "");
});

test("the scores survive a link to an exercise, a typed name and a relaunch", async (t) => {
  const lesson =
    "# L\n\n```lab\ndata: iris\n```\n\n[Practise](exercise:ward)\n\n```question\nA?\n= 1\n```\n\n```question\nB?\n= 2\n```\n";
  const zip = await createPackage(t, new URLSearchParams({ "lesson-text": lesson }));
  const { page, sco, getCmi, relaunch } = await launchScorm(site, t, zip, {
    core: { student_id: "s1" },
  });
  const submit = async (field, text) => {
    await field.fill(text);
    await page.keyboard.press("Enter");
    await waitUntilReady(page.frames()[1]);
  };
  await submit(sco.locator(".question input").first(), "1");
  await sco.getByRole("button", { name: "Practise" }).click();
  await submit(sco.locator("[name=student]"), "Ann");
  await submit(sco.locator(".parts input").first(), "0");
  const { core, suspend_data } = await getCmi();
  assert.deepEqual([core.score.raw, core.lesson_status], ["50", "incomplete"]);

  await relaunch({
    core: { student_id: "s1", lesson_location: core.lesson_location },
    suspend_data,
  });
  assert.equal(await sco.locator(".question input").first().inputValue(), "1");
  await submit(sco.locator(".question input").nth(1), "2");
  const { score, lesson_status } = (await getCmi()).core;
  assert.deepEqual([score.raw, lesson_status], ["100", "completed"]);
});
