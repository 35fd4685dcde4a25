// Persistence requests and erasure notifications, for the analysis store and the progress store.

let isPersistenceRequested = false;

/** Asks the browser, once per page, not to evict the site's storage. */
export function requestPersistence() {
  if (!isPersistenceRequested) navigator.storage?.persist?.().catch(() => {});
  isPersistenceRequested = true;
}

/** Broadcasts erasures to the site's other labs, in every tab, so that they drop their copies. */
export class ErasureChannel {
  /** @type {BroadcastChannel | undefined} */
  #channel;

  /** @param {(database: string, id?: string) => void} onErasure @param {AbortSignal} signal */
  listen(onErasure, signal) {
    try {
      this.#channel = new BroadcastChannel("grappe-erasure");
    } catch {
      // Where storage is blocked, there is nothing to erase.
      return;
    }
    this.#channel.onmessage = ({ data }) => onErasure(data.database, data.id);
    signal.addEventListener("abort", () => {
      this.#channel?.close();
      this.#channel = undefined;
    });
  }

  /** @param {string} database @param {string} [id] Without an id, the whole database was erased. */
  post(database, id) {
    this.#channel?.postMessage({ database, id });
  }
}
