// grappe-host.js, for the page that embeds a lab. In a reveal.js deck, the keys step through the
// slide's lab and then change slide. Elsewhere, each `<iframe data-grappe>` is resized to its lab.

/** @type {Record<string, number>} reveal.js reads `keyCode` rather than `key`. */
const KEY_CODES = { ArrowLeft: 37, ArrowRight: 39, PageUp: 33, PageDown: 34 };

/** The frames whose lab has posted a message. @type {WeakSet<Element>} */
const connectedFrames = new WeakSet();
const findLabFrames = () =>
  [...document.querySelectorAll("iframe")].filter((it) => "grappe" in it.dataset);

addEventListener(
  "keydown",
  (event) => {
    const lab = document.querySelector(
      "section.present:not(.stack) :is(grappe-lab, iframe[data-grappe])",
    );
    const isHandledByTarget =
      event.target === lab ||
      /** @type {Element} */ (event.target).matches?.("input, textarea, select");
    const hasNoModifier = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
    if (
      !lab ||
      !(event.key in KEY_CODES) ||
      !event.isTrusted ||
      isHandledByTarget ||
      !hasNoModifier
    )
      return;
    if (lab instanceof HTMLIFrameElement) {
      if (!connectedFrames.has(lab)) return;
      lab.contentWindow?.postMessage({ grappe: "key", key: event.key }, "*");
    } else if (
      !(/** @type {import("../element/grappe.d.ts").GrappeLab} */ (lab).press?.(event.key))
    )
      return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

addEventListener("message", ({ source, data }) => {
  const frame = findLabFrames().find((it) => it.contentWindow === source);
  if (!frame) return;
  connectedFrames.add(frame);
  if (data?.grappe === "size" && !frame.closest(".reveal"))
    frame.style.height = `${Number(data.height)}px`;
  if (data?.grappe !== "key" || !(data.key in KEY_CODES) || !frame.closest(".reveal")) return;
  // On the next slide, key events must not go to the hidden frame.
  frame.blur();
  window.focus();
  document.body.dispatchEvent(
    new KeyboardEvent("keydown", { key: data.key, keyCode: KEY_CODES[data.key], bubbles: true }),
  );
});

// A lab may have been ready before this script ran, so request its size again.
for (const frame of findLabFrames()) frame.contentWindow?.postMessage({ grappe: "fit" }, "*");
