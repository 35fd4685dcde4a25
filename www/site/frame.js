// In an iframe: runs the parent's commands, and posts steps, scores, unhandled keys and the
// required height to it. The parent may be any origin, so no message holds table or student data.

/** Matches the keys that change slide in a deck. */
const SLIDE_KEY_PATTERN = /^(Arrow(Left|Right)|Page(Up|Down))$/;
/** Pairs of a minimum width and the initial height at that width, in pixels. */
const BASE_HEIGHTS = [
  [900, 640],
  [560, 440],
  [0, 720],
];
const MAX_HEIGHT = 1600;

/** @param {import("../element/grappe.d.ts").GrappeLab} lab */
export function connectToParent(lab) {
  /** @param {string} type @param {object} [details] */
  const postToParent = (type, details) => parent.postMessage({ grappe: type, ...details }, "*");
  let requestedSize = { width: 0, height: 0 };
  // At a given width the height only increases, to avoid a layout shift in the host at each step.
  const requestHeight = async () => {
    await lab.ready;
    const scrollContainers = [
      ...(lab.shadowRoot?.querySelectorAll(".explanation, .text, .room") ?? []),
    ];
    const overflowHeight = Math.max(
      0,
      ...scrollContainers.map((it) => it.scrollHeight - it.clientHeight),
    );
    const minHeight =
      requestedSize.width === innerWidth
        ? requestedSize.height
        : (BASE_HEIGHTS.find(([minWidth]) => innerWidth >= minWidth)?.[1] ?? 0);
    const height = Math.min(
      MAX_HEIGHT,
      minHeight + (innerHeight === minHeight && overflowHeight > 1 ? overflowHeight + 8 : 0),
    );
    if (height !== requestedSize.height) postToParent("size", { height });
    requestedSize = { width: innerWidth, height };
  };

  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    const command = /** @type {"next" | "back" | "play" | "pause"} */ (data?.grappe);
    if (["next", "back", "play", "pause"].includes(command)) lab[command]();
    else if (data?.grappe === "key")
      lab.press(String(data.key)) || postToParent("key", { key: data.key });
    else if (data?.grappe === "fit")
      postToParent("size", { height: requestedSize.height || innerHeight });
    else if (data?.grappe === "set") {
      for (const [name, value] of Object.entries(data.attributes ?? {})) {
        if (name.startsWith("--grappe-")) lab.style.setProperty(name, String(value));
        else if (name === "step") lab.step = value;
        // The excluded attributes could run a script, fetch a URL or disable the full-page mode.
        else if (/^(?!on|src$|style$|link$)[a-z-]+$/.test(name))
          lab.setAttribute(name, String(value));
      }
    }
  });
  addEventListener("keydown", (event) => {
    const isTyping = /** @type {Element} */ (event.composedPath()[0]).matches?.(
      "input, select, textarea",
    );
    if (SLIDE_KEY_PATTERN.test(event.key) && !event.defaultPrevented && !isTyping)
      postToParent("key", { key: event.key });
  });
  addEventListener("resize", requestHeight);
  lab.addEventListener("grappe-step", ({ detail }) =>
    requestHeight().then(() => postToParent("step", detail)),
  );
  lab.addEventListener("grappe-error", ({ detail: { code } }) => postToParent("error", { code }));
  lab.addEventListener("grappe-progress", ({ detail: { score, complete } }) =>
    requestHeight().then(() => postToParent("progress", { score, complete })),
  );
  requestHeight().then(() => postToParent("ready", { step: lab.step, stepCount: lab.stepCount }));
}
