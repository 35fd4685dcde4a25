// Renders a session's page into a shadow root, and paints its canvases.

import { h, render } from "preact";

/** @typedef {undefined | string | [string, [string, string | boolean][], any[]]} PageNode */

/** The style sheets that all labs share, by CSS text. @type {Map<string, CSSStyleSheet>} */
const styleSheetCache = new Map();

/** @param {ShadowRoot} root @param {string} style */
export function adoptStyleSheet(root, style) {
  const sheet = styleSheetCache.get(style) ?? new CSSStyleSheet();
  if (!styleSheetCache.has(style)) sheet.replaceSync(style);
  styleSheetCache.set(style, sheet);
  root.adoptedStyleSheets = [sheet];
}

/** @param {ShadowRoot} root */
export const clearPage = (root) => render(null, root);

/** @param {ShadowRoot} root @param {PageNode} page */
export function renderPage(root, page) {
  // Uncommitted text must survive the renders caused by playback or by the end of a job.
  const field = /** @type {HTMLInputElement | null} */ (root.activeElement);
  /** @param {PageNode} node @returns {import("preact").ComponentChild} */
  const createVirtualNode = (node) => {
    if (!Array.isArray(node)) return node;
    const [tag, attributes, children] = node;
    const props = Object.fromEntries(attributes);
    if (field?.dataset?.typing && props.name === field.name && tag === field.localName)
      props.value = field.value;
    return h(tag, props, children.map(createVirtualNode));
  };
  const previousFocusTarget = root.querySelector("[data-arrives]");
  render(createVirtualNode(page), root);
  // When a lesson's page changes, move the focus and scroll to its top.
  const focusTarget = /** @type {HTMLElement | null} */ (root.querySelector("[data-arrives]"));
  if (!previousFocusTarget || focusTarget === previousFocusTarget || field?.localName === "select")
    return;
  if (field) focusTarget?.focus({ preventScroll: true });
  root.querySelector(".room")?.scrollTo(0, 0);
}

/** @param {ShadowRoot} root @param {import("../generated/lab.js").Session} session */
export function paintCanvases(root, session) {
  for (const canvas of root.querySelectorAll("canvas"))
    session.paintPanel(canvas, canvas.dataset.panel);
}
