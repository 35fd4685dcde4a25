// Renders a lab until its module has loaded: the prerendered first page if it has one, a progress
// bar, or the reason why it cannot start.

import messages from "../wording/loading.json" with { type: "json" };
import { AssetError } from "./download.js";
import { renderPage } from "./render.js";

/** @import { PageNode } from "./render.js" */

const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

export const isBrowserSupported = () =>
  "replaceSync" in CSSStyleSheet.prototype && CSS.supports("container-type: size");

/** Returns the language that the lab will most likely request, to load it in parallel with the
 * module.
 * @param {Element} host @returns {"fr" | "en"} */
export function predictLanguage(host) {
  const linkLanguage =
    host.hasAttribute("link") && new URLSearchParams(location.hash.slice(1)).get("lang");
  const browserLanguage = navigator.languages.find((tag) => /^(fr|en)\b/i.test(tag));
  return /^fr\b/i.test(linkLanguage || host.getAttribute("lang") || browserLanguage || "")
    ? "fr"
    : "en";
}

/** @param {unknown} error */
async function findFailureMessage(error) {
  if (!isBrowserSupported()) return messages.old;
  try {
    await WebAssembly.compile(EMPTY_MODULE);
  } catch {
    return messages.forbidden;
  }
  return error instanceof WebAssembly.CompileError ? messages.old : messages.missing;
}

/** Displays the progress bar, over the first page unless a link leads to another view. Returns the
 * callback that updates the bar.
 * @param {ShadowRoot} root @param {"fr" | "en"} language @returns {(fraction: number) => void} */
export function showLoadingPage(root, language) {
  const json = root.host.querySelector(`script[type="application/json"][lang="${language}"]`);
  const [tag, attributes, children] =
    json && !location.hash ? JSON.parse(json.textContent) : ["div", [["class", "lab"]], []];
  /** @type {PageNode} */
  const progressBar = [
    "progress",
    [
      ["class", "loading"],
      ["aria-label", messages.loading[language]],
    ],
    [],
  ];
  renderPage(root, [tag, attributes, [...children, progressBar]]);
  return (fraction) => root.querySelector(".loading")?.setAttribute("value", String(fraction));
}

/** Displays in both languages why the lab cannot start, and returns the English reason.
 * @param {ShadowRoot} root @param {unknown} error @param {"fr" | "en"} language */
export async function showFailure(root, error, language) {
  const message = await findFailureMessage(error);
  /** @type {PageNode[]} */
  const paragraphs = Object.entries(message).map(([lang, text]) => [
    "p",
    [
      ["lang", lang],
      ["role", "alert"],
      ["style", "margin:0 0 1em"],
    ],
    [text],
  ]);
  if (error instanceof AssetError)
    paragraphs.push(["button", [["data-retry", ""]], [messages.retry[language]]]);
  renderPage(root, ["div", [["class", "lab"]], [["div", [["style", "padding:1em"]], paragraphs]]]);
  return `${message.en} (${error})`;
}
