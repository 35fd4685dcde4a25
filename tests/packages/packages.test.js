// Each package, used from a folder outside the checkout. `cargo xtask package try` runs this.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { after, before, test } from "node:test";
import { unzipSync } from "fflate";
import { clickAction, getExplanation, startSite } from "../browser/harness.js";

let site;
before(async () => {
  site = await startSite();
});
after(() => site.stop());

const packages = `${process.cwd()}/target/packages`;

function createProject(files) {
  const cwd = mkdtempSync(`${tmpdir()}/grappe-`);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(`${cwd}/${name}`), { recursive: true });
    writeFileSync(`${cwd}/${name}`, content);
  }
  const env = { ...process.env, CARGO_TARGET_DIR: undefined };
  return { cwd, run: (command) => execSync(command, { cwd, env, encoding: "utf8" }) };
}

const JOB = `import { readTable, agglomerate, cut } from "grappe";
export const labels = cut(agglomerate(await readTable(new TextEncoder().encode("n;x\\na;0,5\\nb;1\\nc;10\\nd;12")), { linkage: "ward" }), 2).join();
console.log(labels);`;

async function assertStepsForward(page) {
  await clickAction(page, "last");
  assert.match(await getExplanation(page), /A cut into 3 classes.*49, 30 and 71/);
}

test("the unzipped site runs", async (t) => {
  site.mount(
    "/unzipped/",
    createProject(unzipSync(readFileSync(`${packages}/grappe-site.zip`))).cwd,
  );
  await assertStepsForward(await site.open(t, "/unzipped/grappe/#method=tree&data=iris"));
});

test("the tarball runs in Node and in Vite, with its types", async (t) => {
  const { cwd, run } = createProject({
    "package.json": '{ "type": "module" }',
    "job.js": JOB,
    "index.html":
      '<link rel="icon" href="data:,"><grappe-lab method="tree" data="iris"></grappe-lab><script type="module" src="main.ts"></script>',
    "main.ts": `import "grappe/element";\n${JOB}\nconst count: number = document.querySelector("grappe-lab")!.stepCount;\ndocument.title = labels + " " + typeof count;`,
  });
  run(
    `npm install vite typescript ${packages}/${readdirSync(packages).find((it) => it.endsWith(".tgz"))}`,
  );
  assert.equal(run("node job.js"), "0,0,1,1\n");
  run(
    "npx tsc --noEmit --strict --module esnext --moduleResolution bundler --target es2022 main.ts",
  );
  run("npx vite build --base ./ --logLevel error");
  site.mount("/vite/", `${cwd}/dist`);
  const page = await site.open(t, "/vite/");
  await page.waitForFunction(() => document.title === "0,0,1,1 number");
  await assertStepsForward(page);
});

test("an install from git builds itself", () => {
  const { run } = createProject({ "package.json": '{ "type": "module" }', "job.js": JOB });
  run(`npm install git+file://${process.cwd()}`);
  assert.equal(run("node job.js"), "0,0,1,1\n");
});

test("grappe-core runs its documented examples as a git dependency", () => {
  const examples = [...readFileSync("docs/crate.md", "utf8").matchAll(/```rust\n(.*?)```/gs)];
  assert.ok(examples.length > 1);
  const { run } = createProject({
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[dependencies]\ngrappe-core = { git = "file://${process.cwd()}" }`,
    ...Object.fromEntries(examples.map((it, place) => [`src/bin/e${place}.rs`, it[1]])),
  });
  for (const place of examples.keys()) run(`cargo run --quiet --bin e${place}`);
});
