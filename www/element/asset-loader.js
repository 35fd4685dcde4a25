// Loads the assets from the directory beside the script. `embedded-asset-loader.js` replaces this
// file in the builds that embed them.

import { AssetError, fetchOrThrow } from "./download.js";

/** The base URL of the site. */
export const siteUrl = new URL(".", import.meta.url).href;

/** The text of the site's `grappe.js` at the last failed download. */
let currentScript = "";

/** Refreshes the HTTP cache's copy of this script, which may be of a release whose assets are
 * gone. */
async function refetchScript() {
  const response = await fetch(import.meta.url, { cache: "reload" }).catch(() => undefined);
  currentScript = response?.ok ? await response.text() : "";
}

/** @param {string} name
 * @param {(fraction: number) => void} [onProgress] @returns {Promise<Blob>} */
export async function loadAsset(name, onProgress) {
  const { path, byteCount } = ASSETS[name];
  let loadedByteCount = 0;
  const progressStream = new TransformStream({
    transform(chunk, controller) {
      loadedByteCount += chunk.length;
      onProgress?.(loadedByteCount / byteCount);
      controller.enqueue(chunk);
    },
  });
  try {
    const { body } = await fetchOrThrow(siteUrl + path);
    const blob = await new Response(body?.pipeThrough(progressStream)).blob();
    // Some hosts respond to a missing file, or an expired login, with an HTML page and status 200.
    const isHtml = /^\s*</.test(await blob.slice(0, 200).text());
    if (isHtml && !name.endsWith(".html")) throw new Error("HTML");
    return blob;
  } catch (error) {
    await refetchScript();
    throw new AssetError(`${name}, ${error instanceof Error ? error.message : error}`);
  }
}

/** After a failed download, returns the site's current `grappe.js` if it is not the running one.
 * @returns {Promise<typeof import("./controller.js") | undefined>} */
export async function importOtherRelease() {
  if (!currentScript.includes("LabController") || currentScript.includes(BUILD)) return;
  const url = new URL(import.meta.url);
  url.searchParams.set("replaces", BUILD);
  return import(url.href).catch(() => undefined);
}
