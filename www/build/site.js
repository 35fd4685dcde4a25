// Trunk's post-build hook: assembles the site in the staging directory, from the wasm-bindgen
// output.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { bundleEntry } from "./bundle.js";
import { buildForBundlers, buildSingleFile } from "./embedded.js";

const outputDirectory = process.env.TRUNK_STAGING_DIR ?? "";
const GENERATED_DIRECTORY = "www/generated";

fs.rmSync(GENERATED_DIRECTORY, { recursive: true, force: true });
fs.cpSync(outputDirectory, GENERATED_DIRECTORY, { recursive: true });
for (const name of fs.readdirSync(outputDirectory).filter((name) => name !== "index.html")) {
  fs.rmSync(path.join(outputDirectory, name), { recursive: true });
}

const LANGUAGES = ["en", "fr"];

/** @param {string} language */
function readWording(language) {
  const directory = path.join("www/wording", language);
  const files = fs.readdirSync(directory).sort();
  const texts = files.map((name) => fs.readFileSync(path.join(directory, name), "utf8"));
  return texts.join("\n").replace(/^(#.*)?\n/gm, "");
}

/** @param {(string | Uint8Array)[]} contents */
const computeHash = (...contents) =>
  contents
    .reduce((hash, it) => hash.update(it), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

// The wording is served as .txt, which every host recognises and compresses.
/** @type {import("./embedded.js").Assets} */
const assets = {
  "lab.wasm": fs.readFileSync(`${GENERATED_DIRECTORY}/lab_bg.wasm`),
  "import.wasm": fs.readFileSync(`${GENERATED_DIRECTORY}/import_bg.wasm`),
  "workbook.wasm": fs.readFileSync(`${GENERATED_DIRECTORY}/workbook_bg.wasm`),
  "archive.wasm": fs.readFileSync(`${GENERATED_DIRECTORY}/archive_bg.wasm`),
  "worker.js": await bundleEntry("www/element/worker.js", { format: "iife" }),
  ...Object.fromEntries(LANGUAGES.map((it) => [`wording-${it}.txt`, readWording(it)])),
};
const STYLE = JSON.stringify(await bundleEntry("www/style/index.css"));
const indexHtml = fs.readFileSync(path.join(outputDirectory, "index.html"), "utf8");
const singleFileHtml = await buildSingleFile(indexHtml, assets, { STYLE });
await buildForBundlers(
  path.join(outputDirectory, "bundler"),
  { ...assets, "grappe-offline.html": singleFileHtml },
  { STYLE },
);

/** Returns `indexHtml` with the opening page of each language, which the element displays while it
 * loads. */
async function addFirstPages() {
  const lab = await import("../generated/lab.js");
  lab.initSync({ module: assets["lab.wasm"] });
  const scripts = LANGUAGES.map((language) => {
    const page = lab.renderFirstPage(language, readWording(language));
    const json = JSON.stringify(page).replaceAll("<", "\\u003c");
    return `<script type="application/json" lang="${language}">${json}</script>`;
  });
  return indexHtml.replace("</grappe-lab>", (endTag) => scripts.join("") + endTag);
}

/** @param {string} name */
const getAssetPath = (name) => `assets/${name.replace(".", `-${computeHash(assets[name])}.`)}`;
const assetPaths = Object.keys(assets).map(getAssetPath);
// The single HTML file contains the scripts and the styles, so this hash covers them too.
const BUILD = JSON.stringify(computeHash(singleFileHtml, ...Object.values(assets)));
/** @param {string} path @param {string | Uint8Array} content */
const describeAsset = (path, content) => ({ path, byteCount: Buffer.byteLength(content) });
const ASSETS = JSON.stringify({
  ...Object.fromEntries(
    Object.entries(assets).map(([name, it]) => [name, describeAsset(getAssetPath(name), it)]),
  ),
  "grappe-offline.html": describeAsset(
    `grappe-offline.html?${computeHash(singleFileHtml)}`,
    singleFileHtml,
  ),
});

const outputFiles = {
  ...Object.fromEntries(Object.entries(assets).map(([name, it]) => [getAssetPath(name), it])),
  "index.html": await addFirstPages(),
  "grappe.js": await bundleEntry("www/element/grappe.js", {
    format: "esm",
    define: { ASSETS, BUILD, STYLE },
  }),
  "site.js": await bundleEntry("www/site/site.js", { format: "esm" }),
  "grappe-offline.html": singleFileHtml,
  "grappe-host.js": await bundleEntry("www/site/host.js", { format: "iife" }),
  "service-worker.js": await bundleEntry("www/site/service-worker.js", {
    format: "iife",
    define: {
      BUILD,
      PRECACHE_PATHS: JSON.stringify(["index.html", "grappe.js", "site.js", ...assetPaths]),
    },
  }),
  "grappe-api.js": await bundleEntry("www/api/api.js", {
    format: "esm",
    external: ["./grappe-import.js", "./grappe-workbook.js"],
  }),
  "grappe-import.js": await bundleEntry("www/api/grappe-import.js", { format: "esm" }),
  "grappe-workbook.js": await bundleEntry("www/api/grappe-workbook.js", { format: "esm" }),
  "package.json": '{ "type": "module" }\n',
};
const copiedPaths = {
  "grappe.d.ts": "www/element/grappe.d.ts",
  "grappe-api.d.ts": "www/api/grappe-api.d.ts",
  LICENSE: "LICENSE",
  lessons: "www/lessons",
  examples: "examples",
  "examples/reveal/reveal.js": "node_modules/reveal.js/dist/reveal.js",
  "examples/reveal/reveal.css": "node_modules/reveal.js/dist/reveal.css",
  "examples/reveal/LICENSE": "node_modules/reveal.js/LICENSE",
};
fs.mkdirSync(path.join(outputDirectory, "assets"));
for (const [name, content] of Object.entries(outputFiles))
  fs.writeFileSync(path.join(outputDirectory, name), content);
for (const [name, sourcePath] of Object.entries(copiedPaths))
  fs.cpSync(sourcePath, path.join(outputDirectory, name), { recursive: true });
