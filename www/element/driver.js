// Synchronises the DOM, the worker job and the animation loop with a session.

import { loadWording } from "./assets.js";
import { EffectRunner } from "./effects.js";
import { paintCanvases, renderPage } from "./render.js";
import { readSource } from "./sources.js";
import { runTask, yieldToEventLoop } from "./task-runner.js";

const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Driver {
  /** The job that is running in a worker.
   * @type {{ jobId?: number, abortController?: AbortController, completion?: Promise<unknown> }} */
  #job = {};
  /** Aborts the read of the current source. */
  #readController = new AbortController();
  /** The language whose translations were last requested. @type {string | undefined} */
  #requestedLanguage;
  #animationFrameId = 0;
  #lastDispatchedStep = 0;
  #isVisible = true;
  /** True once DOM events are forwarded to the session. */
  isListening = false;

  /**
   * @param {ShadowRoot} root
   * @param {import("../generated/lab.js").Session} session
   * @param {(task: Promise<unknown>) => void} trackTask Delays the element's `ready` until `task` settles.
   */
  constructor(root, session, trackTask) {
    this.root = root;
    this.session = session;
    this.trackTask = trackTask;
    this.effects = new EffectRunner(this);
    /** Called after each update. */
    this.onUpdate = () => {};
  }

  /** Renders the session's state. Events are dispatched last, as their listeners may change it. */
  update() {
    const { root, session } = this;
    if (prefersReducedMotion() || !this.#isVisible) session.advanceTime(0, true);
    this.#syncJob();
    this.#syncLanguage();
    this.effects.runPending();
    renderPage(root, session.renderPage());
    this.repaint();
    this.#scheduleAnimationFrame();
    this.onUpdate();
    const error = session.takeError();
    if (session.step !== this.#lastDispatchedStep) {
      this.#lastDispatchedStep = session.step;
      this.dispatchEvent("grappe-step", { step: session.step, stepCount: session.stepCount });
    }
    if (error) this.dispatchEvent("grappe-error", error);
  }

  /** Paints the canvases. Outside the viewport they are painted once, so that they are never blank,
   * and then only if `force` is true, as it is for printing. */
  repaint(force = false) {
    if (
      force ||
      this.#isVisible ||
      this.root.querySelector("canvas:not([width])")?.checkVisibility?.()
    )
      paintCanvases(this.root, this.session);
  }

  /** @param {boolean} isVisible */
  setVisible(isVisible) {
    if (this.#isVisible === isVisible) return;
    this.#isVisible = isVisible;
    this.repaint();
    this.#scheduleAnimationFrame();
  }

  /** @param {string} action @param {string} name @param {string} value */
  dispatchAction(action, name = "", value = "") {
    this.session.handleAction(action, name, value);
    this.update();
  }

  /** Dispatches `action` once no job is running, so that it applies to the job's result.
   * @param {string} action @returns {Promise<void> | undefined} */
  dispatchActionAfterJob(action) {
    if (this.#job.completion)
      return this.#job.completion.then(() => this.dispatchActionAfterJob(action));
    this.dispatchAction(action);
  }

  /** Returns `source` decoded for the session, or `undefined` if a later read has superseded it.
   * @param {import("./sources.js").Source} source */
  async readLatestSource(source) {
    this.#readController.abort();
    this.#readController = new AbortController();
    const { signal } = this.#readController;
    const decoded = await readSource(source, signal);
    return signal.aborted ? undefined : decoded;
  }

  /** @param {import("./sources.js").Source} source */
  openSource(source) {
    const task = this.readLatestSource(source).then((decoded) => {
      if (decoded) this.session.openFile(decoded);
      this.update();
    });
    this.trackTask(task);
    return task;
  }

  /** @param {string} type @param {object} detail */
  dispatchEvent(type, detail) {
    // The events of a nested preview must not reach the host page.
    if (this.root.host.hasAttribute("inert")) return;
    this.root.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Starts or aborts the worker job. Disconnecting the element aborts it, and reconnecting
   * restarts it. */
  #syncJob() {
    const { session } = this;
    const jobId = this.root.isConnected ? session.jobId : undefined;
    if (jobId === this.#job.jobId) return;
    this.#job.abortController?.abort();
    const abortController = new AbortController();
    this.#job = { jobId, abortController };
    if (jobId === undefined) return;
    this.#job.completion = this.#runJob(jobId, abortController.signal);
    this.trackTask(this.#job.completion);
  }

  /** @param {number} jobId @param {AbortSignal} signal */
  async #runJob(jobId, signal) {
    /** @param {number} fraction */
    const onProgress = (fraction) => {
      this.session.reportProgress(jobId, fraction);
      this.root.querySelector("progress")?.setAttribute("value", String(fraction));
    };
    await yieldToEventLoop();
    if (signal.aborted) return;
    const reply = await runTask("lab", this.session.serialiseJob(), signal, { onProgress }).catch(
      () => new Uint8Array(),
    );
    if (signal.aborted) return;
    this.session.finishJob(jobId, reply);
    await yieldToEventLoop();
    this.update();
  }

  #syncLanguage() {
    const { session } = this;
    const language = session.missingLanguage;
    if (language === this.#requestedLanguage) return;
    this.#requestedLanguage = language;
    if (language === undefined) return;
    const loading = loadWording(language).then(
      (wording) => language === this.#requestedLanguage && session.loadLanguage(language, wording),
      (error) =>
        language === this.#requestedLanguage && session.reportWordingFailure(error.message),
    );
    this.trackTask(loading.then(() => this.update()));
  }

  #scheduleAnimationFrame(previousTime = performance.now()) {
    if (
      this.#animationFrameId ||
      !this.session.isAnimated ||
      !this.root.isConnected ||
      !this.#isVisible
    )
      return;
    this.#animationFrameId = requestAnimationFrame((now) => {
      const seconds = Math.min(Math.max(now - previousTime, 0) / 1000, 0.25);
      const { time } = this.session;
      if (this.session.advanceTime(seconds, prefersReducedMotion())) this.update();
      else if (this.session.time !== time) paintCanvases(this.root, this.session);
      this.#animationFrameId = 0;
      this.#scheduleAnimationFrame(now);
    });
  }
}
