// Loads the wasm modules and the translations. Each is downloaded and compiled once per page.

import initLab, { Session } from "../generated/lab.js";
import { loadAsset, siteUrl } from "./asset-loader.js";

/** @type {Map<string, Promise<any>>} */
const cache = new Map();
/** Called with the downloaded fraction of `lab.wasm`. @type {Set<(fraction: number) => void>} */
const progressListeners = new Set();

/** A failure is not cached, so the next call tries again.
 * @template T @param {string} key @param {() => Promise<T>} load @returns {Promise<T>} */
function loadOnce(key, load) {
  const promise = cache.get(key) ?? load();
  cache.set(key, promise);
  promise.catch(() => cache.delete(key));
  return promise;
}

/** @param {string} name */
export const loadText = (name) => loadOnce(name, async () => (await loadAsset(name)).text());

/** @param {string} language */
export const loadWording = (language) => loadText(`wording-${language}.txt`);

/** Compiles from bytes, since some hosts send wasm with the wrong MIME type.
 * @param {string} name @param {(fraction: number) => void} [onProgress] */
export const loadModule = (name, onProgress) =>
  loadOnce(name, async () =>
    WebAssembly.compile(await (await loadAsset(`${name}.wasm`, onProgress)).arrayBuffer()),
  );

/** Returns a new session that has the wording of `language`.
 * @param {string} language @param {(fraction: number) => void} onProgress */
export async function startSession(language, onProgress) {
  /** @param {number} fraction */
  const broadcastProgress = (fraction) => {
    for (const listener of progressListeners) listener(fraction);
  };
  const initialise = async () =>
    initLab({ module_or_path: await loadModule("lab", broadcastProgress) });
  progressListeners.add(onProgress);
  const [wording] = await Promise.all([
    loadWording(language),
    loadOnce("start", initialise),
  ]).finally(() => progressListeners.delete(onProgress));
  const session = new Session([...navigator.languages], siteUrl);
  session.loadLanguage(language, wording);
  return session;
}
