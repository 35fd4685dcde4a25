/** An asset could not be downloaded, or the server responded with other content. */
export class AssetError extends Error {}

/** @param {string | URL} url */
export async function fetchOrThrow(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}
