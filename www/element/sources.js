// Decodes a file, a URL, pasted text or a link's payload into a serialised table or error.

import {
  createDownloadFailure,
  isWorkbook,
  oversized,
  textFile,
  unreadable,
} from "../generated/lab.js";
import { AssetError, fetchOrThrow } from "./download.js";
import { runTask } from "./task-runner.js";

/** @typedef {{ text: string, name?: string } | { url: string } | { payload: string } | File} Source */

/** @param {Source} source @param {AbortSignal} signal @returns {Promise<Uint8Array>} */
export async function readSource(source, signal) {
  if (!(source instanceof Blob) && "text" in source)
    return textFile(source.text, source.name ?? "");
  const urlFileName = "url" in source ? source.url.split(/[?#]/)[0].split("/").pop() : "";
  const name = source instanceof File ? source.name : (urlFileName ?? "");
  try {
    if ("payload" in source)
      return await runTask("import", new TextEncoder().encode(source.payload), signal);
    const file = "url" in source ? await (await fetchOrThrow(source.url)).blob() : source;
    const sizeError = oversized(file.size);
    if (sizeError) return sizeError;
    const bytes = new Uint8Array(await file.arrayBuffer());
    return await runTask(isWorkbook(bytes.subarray(0, 8)) ? "workbook" : "import", bytes, signal, {
      name,
    });
  } catch (error) {
    if (error instanceof AssetError) return createDownloadFailure(error.message);
    return unreadable(name, error instanceof Error ? error.message : "?");
  }
}
