// The life cycle of one <grappe-lab>: it starts the session, queues the commands that arrive before
// it is ready, and observes the attributes and the URL fragment.

import { settingNames } from "../generated/lab.js";
import { AddressWriter } from "./address.js";
import { importOtherRelease } from "./asset-loader.js";
import { startSession } from "./assets.js";
import { AssetError } from "./download.js";
import { Driver } from "./driver.js";
import { commitTypedText, listenToEvents } from "./events.js";
import {
  applyAttributes,
  isFramed,
  openInitialState,
  openLink,
  SOURCE_ATTRIBUTES,
} from "./initial-state.js";
import { isBrowserSupported, predictLanguage, showFailure, showLoadingPage } from "./loading.js";
import { adoptStyleSheet, clearPage } from "./render.js";

export class LabController {
  #host;
  #root;
  #onReplaced;
  /** @type {Driver | undefined} */
  #driver;
  /** The controller of a newer release, which has replaced this one.
   * @type {LabController | undefined} */
  #successor;
  #connection = new AbortController();
  #address = new AddressWriter();
  #observer = new MutationObserver((records) => this.#handleMutations(records));
  /** The tasks that `ready` awaits. @type {Set<Promise<unknown>>} */
  #pendingTasks = new Set();
  /** The tail of the queue of commands that await a load. @type {Promise<unknown> | undefined} */
  #queue;

  /** @param {HTMLElement} host @param {ShadowRoot} root
   * @param {(successor: LabController) => void} onReplaced */
  constructor(host, root, onReplaced) {
    this.#host = host;
    this.#root = root;
    this.#onReplaced = onReplaced;
    this.#enqueue(() => this.#start());
  }

  get step() {
    return this.#driver?.session.step ?? 0;
  }

  get stepCount() {
    return this.#driver?.session.stepCount ?? 0;
  }

  connect() {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#listenWhileLoading(signal);
    this.#runWhenStarted((driver) => signal.aborted || this.#addListeners(driver, signal));
  }

  disconnect() {
    this.#connection.abort();
    this.#driver?.dispatchAction("pause");
  }

  /** @returns {Promise<void>} */
  async waitUntilReady() {
    this.#handleMutations(this.#observer.takeRecords());
    while (this.#pendingTasks.size) await Promise.all(this.#pendingTasks);
    await this.#successor?.waitUntilReady();
  }

  /** @param {"seek" | "next" | "back" | "play" | "pause" | "recall"} name
   * @param {string} [value] */
  runCommand(name, value = "") {
    /** @param {Driver} driver */
    const run = (driver) => {
      if (name === "seek" || name === "pause") return driver.dispatchAction(name, "", value);
      if (name !== "recall") return driver.dispatchActionAfterJob(name);
      driver.session.recallHostProgress(value);
      driver.update();
    };
    this.#runWhenStarted(run, () => this.#successor?.runCommand(name, value));
  }

  /** @param {string} key */
  pressKey(key) {
    const isHandled = this.#driver?.session.handleKey(key, false) ?? false;
    this.#driver?.update();
    return isHandled;
  }

  async #start() {
    if (!isBrowserSupported()) throw new Error("no container queries");
    adoptStyleSheet(this.#root, STYLE);
    const language = predictLanguage(this.#host);
    const session = await startSession(language, showLoadingPage(this.#root, language)).catch(
      (error) => this.#replaceOrThrow(error),
    );
    if (!session) return;
    this.#driver = new Driver(this.#root, session, (task) => this.#trackTask(task));
    this.#observer.observe(this.#host, { attributes: true, childList: true });
    await openInitialState(this.#driver, this.#address);
    this.#driver.update();
  }

  /** Transfers the element to the site's current release, if `error` is due to a stale script.
   * @param {unknown} error @returns {Promise<undefined>} */
  async #replaceOrThrow(error) {
    const release = error instanceof AssetError && (await importOtherRelease());
    if (!release) throw error;
    this.disconnect();
    clearPage(this.#root);
    this.#successor = new release.LabController(this.#host, this.#root, this.#onReplaced);
    this.#onReplaced(this.#successor);
    if (this.#host.isConnected) this.#successor.connect();
  }

  /** Queues the user's actions on the prerendered page, and restarts after a failed download.
   * @param {AbortSignal} signal */
  #listenWhileLoading(signal) {
    /** @param {Event} event */
    const handleEvent = ({ target, type }) => {
      const selector = type === "click" ? "button" : "input, select";
      const control = /** @type {HTMLInputElement | null} */ (
        /** @type {Element} */ (target).closest(selector)
      );
      if (control?.matches("[data-retry]")) {
        this.disconnect();
        this.#enqueue(() => this.#start());
        return this.connect();
      }
      if (!control || this.#driver?.isListening) return;
      const { dataset, name, value } = control;
      const file = control.files?.[0];
      this.#runWhenStarted((driver) =>
        file ? driver.openSource(file) : driver.dispatchAction(dataset.act ?? "", name, value),
      );
    };
    for (const type of ["click", "change"])
      this.#root.addEventListener(type, handleEvent, { signal });
  }

  /** @param {Driver} driver @param {AbortSignal} signal */
  #addListeners(driver, signal) {
    const isPage = this.#host.hasAttribute("link");
    listenToEvents(driver, isPage ? document : this.#root, signal);
    driver.isListening = true;
    // The preview of the Share dialog does not use storage.
    if (!this.#host.inert) this.#listenToStorage(driver, isPage && !isFramed, signal);
    if (isPage) {
      if (!isFramed) driver.onUpdate = () => this.#address.write(driver);
      const openCurrentFragment = async () => {
        if (location.hash === this.#address.fragment) return;
        await openLink(driver, this.#address);
        driver.update();
      };
      window.addEventListener("hashchange", () => this.#enqueue(openCurrentFragment), { signal });
      // A link may have been pasted while the lab was loading.
      this.#enqueue(openCurrentFragment);
    }
    driver.update();
  }

  /** @param {Driver} driver @param {boolean} ownsAddress @param {AbortSignal} signal */
  #listenToStorage(driver, ownsAddress, signal) {
    const { effects } = driver;
    effects.listenToErasures(signal);
    /** @param {Event} event */
    const handleBeforeUnload = (event) => {
      effects.resumeStore.fragmentBeforeUnload = location.hash;
      commitTypedText(driver);
      if (effects.hasUnsavedChanges) event.preventDefault();
    };
    const handlePageHide = () => {
      commitTypedText(driver);
      const isLinkUnopened = this.#address.isOpening || location.hash !== this.#address.fragment;
      if (!(ownsAddress && isLinkUnopened)) effects.saveResumeRecord(ownsAddress);
    };
    window.addEventListener("beforeunload", handleBeforeUnload, { signal });
    window.addEventListener("pagehide", handlePageHide, { signal });
  }

  /** @param {MutationRecord[]} records */
  #handleMutations(records) {
    const changedNames = records.map((record) => record.attributeName ?? "src");
    const driver = this.#driver;
    /** @param {string} name */
    const isRelevant = (name) => SOURCE_ATTRIBUTES.includes(name) || settingNames().includes(name);
    if (driver && changedNames.some(isRelevant))
      this.#enqueue(() => applyAttributes(driver, changedNames).then(() => driver.update()));
  }

  /** Delays `ready` until `task` settles. A rejection means a browser failure or a missing asset.
   * @param {Promise<unknown>} task */
  #trackTask(task) {
    const tracked = task
      .catch(async (error) => {
        const language = predictLanguage(this.#host);
        const message = this.#driver
          ? String(error)
          : await showFailure(this.#root, error, language);
        const detail = { code: "cannot-start", message };
        this.#host.dispatchEvent(new CustomEvent("grappe-error", { detail, bubbles: true }));
        reportError(error);
      })
      .finally(() => this.#pendingTasks.delete(tracked));
    this.#pendingTasks.add(tracked);
    return tracked;
  }

  /** @param {() => unknown} task */
  #enqueue(task) {
    const queuedTask = this.#trackTask(
      Promise.resolve(this.#queue)
        .then(task)
        .finally(() => {
          if (this.#queue === queuedTask) this.#queue = undefined;
        }),
    );
    this.#queue = queuedTask;
  }

  /** Runs `command` synchronously, unless the module or a table is loading.
   * @param {(driver: Driver) => unknown} command
   * @param {() => unknown} [fallback] Runs instead if the lab has not started. */
  #runWhenStarted(command, fallback) {
    this.#handleMutations(this.#observer.takeRecords());
    const run = () => (this.#driver ? command(this.#driver) : fallback?.());
    if (this.#queue) return this.#enqueue(run);
    const task = run();
    if (task instanceof Promise) this.#enqueue(() => task);
  }
}
