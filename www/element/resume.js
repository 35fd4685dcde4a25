// Preserves a lab's state across a reload, in the tab's sessionStorage. That store is synchronous,
// so it can save at `pagehide` what has not yet been written to the URL or to IndexedDB.

/** A site's quota is about 5 million characters, and a larger record is rejected whole. */
const MAX_PASTE_LENGTH = 1_000_000;

/**
 * @typedef {object} ResumeRecord
 * @property {string[]} fragments The fragments that the page may be reloaded with.
 * @property {string | null} workId
 * @property {string} [state] Absent where the stored work or the attributes give the right state.
 * @property {string} bookmarks
 * @property {string} pasteText
 * @property {string} [progress] The progress, if some of it is not stored yet.
 */

export class ResumeStore {
  #key;
  #followsAddress;
  /** The browser reloads the URL as it was before the last edit was committed. */
  fragmentBeforeUnload = location.hash;

  /** @param {string} labKey @param {boolean} followsAddress */
  constructor(labKey, followsAddress) {
    // The frames of one page share its storage, and differ only by their fragment.
    this.#key = `grappe:${labKey}${followsAddress && parent !== window ? location.hash : ""}`;
    this.#followsAddress = followsAddress;
  }

  /** @param {Omit<ResumeRecord, "fragments">} record */
  save(record) {
    const fragments = [this.fragmentBeforeUnload, location.hash];
    const pasteText = record.pasteText.length > MAX_PASTE_LENGTH ? "" : record.pasteText;
    try {
      sessionStorage.setItem(this.#key, JSON.stringify({ ...record, fragments, pasteText }));
    } catch {
      // Storage is blocked or full: a reload starts from the URL or the attributes.
    }
  }

  /** Removes the record, and returns it unless the page was opened on another link.
   * @returns {ResumeRecord | undefined} */
  take() {
    try {
      const record = JSON.parse(sessionStorage.getItem(this.#key) ?? "null");
      sessionStorage.removeItem(this.#key);
      if (!this.#followsAddress || record?.fragments.includes(location.hash))
        return record ?? undefined;
    } catch {
      // Storage is blocked.
    }
  }
}
