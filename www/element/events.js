// Forwards DOM events to the session. Aborting the signal removes all the listeners.

import { listenToProjector } from "./projector.js";
import { listenToTable } from "./table-events.js";

/** @typedef {<K extends keyof HTMLElementEventMap>(target: EventTarget, type: K, listener: (event: HTMLElementEventMap[K]) => void, capture?: boolean) => void} AddListener */

/** The distance, in pixels, by which a touch may miss its target. */
const TOUCH_TOLERANCE = 12;

/** @param {Event} event */
const getEventTarget = (event) => /** @type {HTMLElement} */ (event.composedPath()[0]);

/** @param {Event} event */
const isFromInputField = (event) =>
  getEventTarget(event).matches?.(
    "textarea, select, input:is([type=number], [type=range], [type=text])",
  );

/** Commits the text of a field that has not fired `change` yet.
 * @param {import("./driver.js").Driver} driver */
export function commitTypedText(driver) {
  /** @type {HTMLInputElement | null} */
  const field = driver.root.querySelector("[data-act][data-typing]");
  field?.blur();
  // A window without the focus fires no `change` on blur.
  if (field?.dataset.typing) field.dispatchEvent(new Event("change", { bubbles: true }));
}

/**
 * @param {import("./driver.js").Driver} driver
 * @param {EventTarget} scope The target of the keyboard, paste and drop listeners.
 * @param {AbortSignal} signal
 */
export function listenToEvents(driver, scope, signal) {
  const { root } = driver;
  /** @type {AddListener} */
  const addListener = (target, type, listener, capture = false) =>
    target.addEventListener(type, /** @type {EventListener} */ (listener), {
      signal,
      capture,
      passive: false,
    });
  listenToTable(driver, addListener);
  listenToProjector(driver, addListener);

  /** @param {Element | null} control */
  const dispatchControlAction = (control) => {
    const { dataset, name, value } = /** @type {HTMLInputElement} */ (control ?? {});
    if (!dataset?.act) return;
    // Commit any field that is being edited before the action re-renders the page.
    if (!dataset.typing) commitTypedText(driver);
    driver.dispatchAction(dataset.act, name, value);
  };
  const getPasteField = () =>
    /** @type {HTMLTextAreaElement | null} */ (root.querySelector(".paste textarea"));
  addListener(root, "click", (event) => {
    const button = getEventTarget(event).closest("button");
    if (button?.matches("[data-paste]")) {
      commitTypedText(driver);
      driver.openSource({ text: getPasteField()?.value ?? "" });
    } else if (button) dispatchControlAction(button);
    else if (root.querySelector(".drawer") && !getEventTarget(event).closest(".top"))
      driver.dispatchAction("drawer");
    if (button) getPasteField()?.focus();
    if (button?.matches("[name=hint], .foot [name=check]"))
      root.querySelector(".parts + div")?.lastElementChild?.scrollIntoView({ block: "nearest" });
    // On a phone, the view that a lesson's link or a solution changes may be outside the viewport.
    if (button?.matches(".prose [data-act=change], [name=solution]")) {
      const [roomTop, benchTop] = [".room", ".bench"].map(
        (it) => root.querySelector(it)?.getBoundingClientRect().top ?? 0,
      );
      root.querySelector(".room")?.scrollBy(0, benchTop - roomTop);
    }
  });
  addListener(root, "input", (event) => {
    if (getEventTarget(event).matches("[type=range]")) dispatchControlAction(getEventTarget(event));
    else getEventTarget(event).dataset.typing = "yes";
  });
  addListener(root, "change", (event) => {
    const control = /** @type {HTMLInputElement} */ (getEventTarget(event));
    delete control.dataset.typing;
    if (!control.files) return dispatchControlAction(control);
    if (control.files[0]) driver.openSource(control.files[0]);
    control.value = "";
  });

  addListener(root, "keydown", (event) => {
    const { panel } = getEventTarget(event).dataset;
    if (panel && driver.session.handlePanelKey(panel, event.key, event.shiftKey)) {
      event.preventDefault();
      event.stopPropagation();
      driver.update();
    }
    if (event.key !== "Enter" || !getEventTarget(event).matches("[data-answer]")) return;
    dispatchControlAction(getEventTarget(event));
    driver.dispatchAction("course", "check");
  });
  addListener(scope, "keydown", (event) => {
    // In a lesson's text, all keys except ArrowLeft and ArrowRight scroll.
    const isScrollKey =
      getEventTarget(event).closest?.(".course") && !/^Arrow(Left|Right)/.test(event.key);
    const hasNativeAction =
      isScrollKey || (event.key === " " && getEventTarget(event).matches("button, input"));
    const isCommand = event.ctrlKey || event.metaKey;
    const isHistoryKey = isCommand && /^[yz]$/i.test(event.key);
    // A field handles undo and redo itself only while it holds uncommitted text.
    const isForField = isHistoryKey
      ? getEventTarget(event).dataset?.typing
      : event.shiftKey || hasNativeAction || (isFromInputField(event) && event.key !== "Escape");
    if (event.defaultPrevented || event.altKey || isForField) return;
    const historyKey = event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
    if (!driver.session.handleKey(isHistoryKey ? historyKey : event.key, isCommand)) return;
    event.preventDefault();
    event.stopPropagation();
    driver.update();
  });
  addListener(scope, "paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    const source = text ? { text } : event.clipboardData?.files[0];
    if (!source || isFromInputField(event)) return;
    event.preventDefault();
    driver.openSource(source);
  });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addListener(scope, type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      root.firstElementChild?.toggleAttribute("data-dropping", type === "dragover");
      if (type === "drop" && event.dataTransfer.files[0])
        driver.openSource(event.dataTransfer.files[0]);
    });
  }

  /** @param {Event} event @param {{ clientX: number, clientY: number }} pointer
   * @returns {[string, number, number] | undefined} The panel's name, and x and y in its own pixels. */
  const getPanelPosition = (event, pointer) => {
    const canvas = getEventTarget(event);
    const { left, top, width } = canvas.getBoundingClientRect();
    const zoom = width / canvas.clientWidth;
    const { panel } = canvas.dataset;
    return panel
      ? [panel, (pointer.clientX - left) / zoom, (pointer.clientY - top) / zoom]
      : undefined;
  };
  addListener(root, "touchstart", (event) => {
    const position = getPanelPosition(event, event.changedTouches[0]);
    if (position && driver.session.canDrag(...position, TOUCH_TOLERANCE)) event.preventDefault();
  });
  // Some browsers also dispatch to the page the click that closes the list of a `select`.
  let [isListOpen, isClosingList] = [false, false];
  for (const type of /** @type {const} */ (["change", "keyup"]))
    addListener(root, type, () => (isListOpen = false));
  addListener(root, "pointerdown", (event) => {
    [isClosingList, isListOpen] = [isListOpen, getEventTarget(event).matches("select")];
    const position = getPanelPosition(event, event);
    if (!position || !event.isPrimary || event.button !== 0) return;
    getEventTarget(event).setPointerCapture(event.pointerId);
    driver.session.handlePointerDown(
      ...position,
      event.pointerType === "touch" ? TOUCH_TOLERANCE : 0,
    );
    driver.update();
  });
  addListener(root, "pointermove", (event) => {
    const position = event.isPrimary ? getPanelPosition(event, event) : undefined;
    if (!position) return;
    if (!event.buttons) getEventTarget(event).style.cursor = driver.session.getCursor(...position);
    if (driver.session.handlePointerMove(...position)) driver.update();
  });
  for (const [type, methodName] of /** @type {const} */ ([
    ["pointerup", "handlePointerUp"],
    ["pointercancel", "handlePointerCancel"],
  ])) {
    addListener(root, type, (event) => {
      if (!event.isPrimary || !getEventTarget(event).dataset.panel) return;
      driver.session[isClosingList ? "handlePointerCancel" : methodName]();
      driver.update();
    });
  }
  addListener(root, "pointerover", (event) => {
    const row = getEventTarget(event).closest("[data-target]");
    if (row) driver.dispatchAction("point", "", row.getAttribute("data-target") ?? "");
  });
  addListener(root, "pointerout", (event) => {
    if (event.pointerType !== "touch" && getEventTarget(event).closest("canvas, [data-target]"))
      driver.dispatchAction("point");
  });

  const repaint = () => driver.repaint();
  const resizeObserver = new ResizeObserver(repaint);
  resizeObserver.observe(root.host);
  const intersectionObserver = new IntersectionObserver((entries) =>
    driver.setVisible(entries[entries.length - 1].isIntersecting),
  );
  intersectionObserver.observe(root.host);
  for (const observer of [resizeObserver, intersectionObserver])
    signal.addEventListener("abort", () => observer.disconnect());
  window.addEventListener("beforeprint", () => driver.repaint(true), { signal });
  addListener(window, "resize", repaint);
  addListener(matchMedia("(prefers-color-scheme: dark)"), "change", repaint);
}
