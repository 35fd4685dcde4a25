// Stores the students' progress in IndexedDB, as one string that all the site's labs update.

import { createStore, promisifyRequest } from "idb-keyval";
import { requestPersistence } from "./storage.js";

export const PROGRESS_DATABASE = "grappe-progress";

const progressStore = createStore(PROGRESS_DATABASE, "progress");

/** Applies a lab's updates to the stored text, in one transaction. Where storage is blocked or
 * full, the lab keeps them for the next attempt.
 * @param {import("./driver.js").Driver} driver */
export async function syncProgress(driver) {
  let text = "";
  try {
    await progressStore("readwrite", async (store) => {
      const storedText = (await promisifyRequest(store.get("all"))) ?? "";
      text = driver.session.syncProgress(storedText);
      if (text === storedText) return;
      if (text) store.put(text, "all");
      else store.delete("all");
      await promisifyRequest(store.transaction);
      if (text) requestPersistence();
    });
  } catch {
    if (text) driver.session.recallProgress(text);
  }
  driver.session.finishProgressWrite();
}
