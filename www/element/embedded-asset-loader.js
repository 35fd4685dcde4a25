// Loads gzipped assets that are embedded in scripts, in the single-file and bundler builds.

import { assetLoaders } from "grappe:embedded";
import { AssetError } from "./download.js";

export const siteUrl = "";

/** In the single-file build, the running script. Inserted into `HTML_TEMPLATE`, it reproduces the
 * file. */
const scriptText = globalThis.document?.currentScript?.textContent ?? "";

/** @param {string} name @returns {Promise<Blob>} */
export async function loadAsset(name) {
  const load = assetLoaders[name];
  if (!load) return new Blob([HTML_TEMPLATE.replace("@script", () => scriptText)]);
  const { default: bytes } = await load().catch((error) => {
    throw new AssetError(`${name}, ${error.message}`);
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).blob();
}

/** These builds embed their assets, so they never need another release. */
export const importOtherRelease = async () => undefined;
