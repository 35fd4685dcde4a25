// Runs the side effects that a session requests: exports and persistence.

import { AnalysisStore } from "./analysis-store.js";
import { loadAsset } from "./asset-loader.js";
import { copyText, createArchive, renderPixels, saveFile, savePng } from "./exports.js";
import { LabIdentity } from "./identity.js";
import { PROGRESS_DATABASE, syncProgress } from "./progress.js";
import { ResumeStore } from "./resume.js";
import { ErasureChannel } from "./storage.js";

export class EffectRunner {
  /** @type {string | undefined} */
  #lastWorkId;
  #erasures = new ErasureChannel();
  /** Under SCORM, the LMS stores the progress, and each student has a separate database. */
  #isScorm;
  #database;

  /** @param {import("./driver.js").Driver} driver */
  constructor(driver) {
    const { host } = driver.root;
    const identity = new LabIdentity(host);
    this.#isScorm = host.hasAttribute("scorm");
    this.#database = this.#isScorm ? `grappe-student:${host.getAttribute("student")}` : "grappe";
    this.driver = driver;
    this.analysisStore = new AnalysisStore(identity, this.#database);
    this.resumeStore = new ResumeStore(
      location.search + identity.signature,
      host.hasAttribute("link"),
    );
  }

  /** True if unloading the page now would lose data. */
  get hasUnsavedChanges() {
    return this.analysisStore.pendingWriteCount > 0 || this.driver.session.isAtRisk;
  }

  runPending() {
    const { driver, analysisStore } = this;
    const { session } = driver;
    for (const { kind, name, text, id } of session.takeEffects()) {
      if (kind === "Save") saveFile(name, text);
      else if (kind === "Copy") copyText(name, text);
      else if (kind === "Link") copyText("grappe.txt", new URL(`#${text}`, location.href).href);
      else if (kind === "Picture") driver.trackTask(savePng(name, text));
      else if (kind === "Frame") this.#supplyExportData(name, renderPixels(text));
      else if (kind === "Template")
        this.#supplyExportData(
          name,
          loadAsset("grappe-offline.html").then((it) => it.arrayBuffer()),
        );
      else if (kind === "Archive") this.#supplyExportData(name, createArchive(text));
      else if (kind === "Progress") this.#updateAfter(this.#persistProgress());
      else if (kind === "Erase" && !this.#isScorm) this.#erasures.post(PROGRESS_DATABASE);
      else if (kind === "Recall") this.#updateAfter(this.openStoredWork(id));
      else if (kind === "Restore")
        this.#updateAfter(analysisStore.restore().then(() => this.refreshSavedEntries()));
      else if (kind === "Forget") this.#updateAfter(this.#eraseWorks(id));
    }
    for (let work = session.takeWork(); work; work = session.takeWork())
      driver.trackTask(this.#storeWork(work));
    if (session.workId === this.#lastWorkId) return;
    this.#lastWorkId = session.workId;
    this.#updateAfter(
      analysisStore.setLastWorkId(this.#lastWorkId).then(() => this.refreshSavedEntries()),
    );
  }

  /** @param {AbortSignal} signal */
  listenToErasures(signal) {
    this.#erasures.listen((database, id) => {
      if (database === PROGRESS_DATABASE && !this.#isScorm) this.driver.session.clearProgress();
      else if (database === this.#database) this.driver.session.closeErasedWorks(id);
      this.driver.update();
      this.#updateAfter(this.refreshSavedEntries());
    }, signal);
  }

  /** @param {string} name @param {Promise<ArrayBuffer>} bytes */
  #supplyExportData(name, bytes) {
    const exportedFile = bytes
      .catch(() => new ArrayBuffer())
      .then((bytes) => this.driver.session.receiveExportData(new Uint8Array(bytes)));
    this.#updateAfter(
      exportedFile.then((file) => file && saveFile(name, /** @type {BlobPart} */ (file))),
    );
  }

  async #persistProgress() {
    await (this.#isScorm || syncProgress(this.driver));
    const { summary } = this.driver.session;
    if (summary) this.driver.dispatchEvent("grappe-progress", summary);
  }

  /** @param {string} [id] */
  async #eraseWorks(id) {
    await this.analysisStore.erase(id);
    this.#erasures.post(this.#database, id);
    await this.refreshSavedEntries();
  }

  async refreshSavedEntries() {
    const savedEntries = await this.analysisStore.listEntries();
    this.driver.session.setSavedEntries(savedEntries);
  }

  /** Opens a stored work. Returns whether it could be decoded, or `undefined` if there is none.
   * @param {string | null | undefined} id */
  async openStoredWork(id) {
    const work = id ? await this.analysisStore.loadWork(id) : undefined;
    if (id && work)
      return this.driver.session.openStoredWork(id, work.state, work.file ?? new Uint8Array());
  }

  /** Saves in sessionStorage the state that a reload would otherwise lose.
   * @param {boolean} ownsAddress Whether the lab's state belongs in the page's URL. */
  saveResumeRecord(ownsAddress) {
    const { session } = this.driver;
    const state = session.resumeState;
    const workId = new URLSearchParams(state).get("work");
    if (this.#isScorm && !workId) return;
    const hasState = workId
      ? !this.analysisStore.isSaved(workId) || session.jobId !== undefined
      : ownsAddress || session.isResumable;
    this.resumeStore.save({
      workId,
      state: hasState ? state : undefined,
      bookmarks: session.bookmarks,
      pasteText: session.pasteText,
      progress: this.#isScorm ? undefined : session.getUnsavedProgress(),
    });
  }

  /** @param {import("./analysis-store.js").Work} work */
  async #storeWork(work) {
    const outcome = await this.analysisStore.put(work);
    if (this.driver.session.reportStorage(work.id, outcome)) this.driver.update();
    if (work.id !== this.#lastWorkId) this.#updateAfter(this.refreshSavedEntries());
  }

  /** @param {Promise<unknown>} task */
  #updateAfter(task) {
    this.driver.trackTask(task.then(() => this.driver.update()));
  }
}
