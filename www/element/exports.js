// Writes exports to the clipboard or to a downloaded file.

import { runTask } from "./task-runner.js";

/** The number of PNG pixels per SVG unit. */
const PNG_SCALE = 3;

/** @param {string} name @param {BlobPart} content */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copies `text`, or saves it as the file `name` if the clipboard is unavailable, as in some
 * iframes.
 * @param {string} name @param {string} text */
export async function copyText(name, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    saveFile(name, text);
  }
}

/** @param {string} svg @param {number} scale */
async function rasteriseSvg(svg, scale) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return /** @type {OffscreenCanvasRenderingContext2D} */ (context);
}

/** @param {string} name @param {string} svg */
export async function savePng(name, svg) {
  saveFile(name, await (await rasteriseSvg(svg, PNG_SCALE)).canvas.convertToBlob());
}

/** @param {string} svg */
export async function renderPixels(svg) {
  const context = await rasteriseSvg(svg, 1);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.buffer;
}

/** Returns the zip archive of `entries`, a JSON array of the name and the text of each file.
 * @param {string} entries */
export async function createArchive(entries) {
  const input = new TextEncoder().encode(entries);
  const bytes = await runTask("archive", input, new AbortController().signal);
  return /** @type {ArrayBuffer} */ (bytes.buffer);
}
