// The two builds that embed their assets: the single HTML file, and the element for bundlers.

import assert from "node:assert";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { BASE_OPTIONS, bundleEntry } from "./bundle.js";

/** @typedef {Record<string, string | Uint8Array>} Assets */

/** Returns a plugin that embeds `assets`. It resolves `asset-loader.js` to
 * `embedded-asset-loader.js`, and each wasm module named in `moduleAliases` to its replacement.
 * @param {Assets} assets @param {Record<string, string>} moduleAliases
 * @returns {import("esbuild").Plugin} */
const createEmbedPlugin = (assets, moduleAliases = {}) => ({
  name: "embed-assets",
  setup(plugin) {
    const resolveAlias = (/** @type {string} */ name) =>
      name.replace(/^[a-z]+/, (stem) => moduleAliases[stem] ?? stem);
    plugin.onResolve({ filter: /\/asset-loader\.js$/ }, () => ({
      path: path.resolve("www/element/embedded-asset-loader.js"),
    }));
    plugin.onResolve({ filter: /\/generated\// }, (it) => ({
      path: path.resolve("www/generated", resolveAlias(path.basename(it.path))),
    }));
    plugin.onResolve({ filter: /^grappe:/ }, (it) => ({
      path: it.path.slice(7),
      namespace: "grappe",
    }));
    plugin.onLoad({ filter: /./, namespace: "grappe" }, (it) => {
      if (it.path !== "embedded")
        return { contents: gzipSync(assets[it.path], { level: 9 }), loader: "binary" };
      const entries = Object.keys(assets).map(
        (name) => `"${name}": () => import("grappe:${resolveAlias(name)}")`,
      );
      return { contents: `export const assetLoaders = { ${entries.join()} };` };
    });
  },
});

/** Returns the single HTML file. The workbook decoder also reads text, so it replaces `import`.
 * @param {string} indexHtml @param {Assets} assets @param {Record<string, string>} define */
export async function buildSingleFile(indexHtml, assets, define) {
  const moduleAliases = { import: "workbook" };
  const worker = await bundleEntry("www/element/worker.js", {
    format: "iife",
    plugins: [createEmbedPlugin({}, moduleAliases)],
  });
  const htmlTemplate = indexHtml
    .replace(/<script.*<\/script>/g, "")
    .replace("</body>", "<script>@script</script></body>");
  const script = await bundleEntry("www/site/single-file.js", {
    format: "iife",
    define: { ...define, HTML_TEMPLATE: JSON.stringify(htmlTemplate) },
    plugins: [createEmbedPlugin({ ...assets, "worker.js": worker }, moduleAliases)],
  });
  assert(!/<!--|<\/script/i.test(script), "the inline script must not contain <!-- or </script");
  return htmlTemplate.replace("@script", () => script);
}

/** Each asset is a separate module, so that any bundler loads it lazily.
 * @param {string} outputDirectory @param {Assets} assets @param {Record<string, string>} define */
export const buildForBundlers = (outputDirectory, assets, define) =>
  build({
    ...BASE_OPTIONS,
    entryPoints: ["www/element/grappe.js"],
    format: "esm",
    splitting: true,
    outdir: outputDirectory,
    define: { ...define, HTML_TEMPLATE: '""' },
    plugins: [createEmbedPlugin(assets)],
  });
