// Bundles one script or style sheet.

import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions} */
export const BASE_OPTIONS = {
  bundle: true,
  minify: true,
  target: "es2022",
  charset: "utf8",
  loader: { ".wasm": "binary" },
  logOverride: { "empty-import-meta": "silent" },
};

/** @param {string} entry @param {import("esbuild").BuildOptions} [options] */
export async function bundleEntry(entry, options) {
  const { outputFiles } = await build({
    ...BASE_OPTIONS,
    ...options,
    entryPoints: [entry],
    write: false,
  });
  return outputFiles[0].text;
}
