// The constants and virtual modules that `build/site.js` injects.

/** A hash of the whole release. */
declare const BUILD: string;

/** By name, each asset's size and its path in the site, which holds a hash of its content. */
declare const ASSETS: Record<string, { path: string; byteCount: number }>;

/** The style sheet of the element. */
declare const STYLE: string;

declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** The HTML around the script of the single-file build. */
declare const HTML_TEMPLATE: string;

/** The paths that the service worker caches on installation. */
declare const PRECACHE_PATHS: string[];

declare module "grappe:embedded" {
  export const assetLoaders: Record<
    string,
    (() => Promise<{ default: Uint8Array<ArrayBuffer> }>) | undefined
  >;
}
