// Stores one lab's works in IndexedDB. Browsers hold these records, so a change needs a migration:
//   work:ID    { version, lab, features, ordinal, name, state, date }
//   file:ID    the bytes of the table, if it is the user's
//   last:LAB   { id, lab, features, ordinal, date }: the work that a lab last had open
// Version 0.1 wrote no `features`. Its `last:` records are keyed by `lab`, and hold `attributes`.

import { createStore, delMany, getMany, keys, promisifyRequest, set, setMany } from "idb-keyval";
import { listFeatures } from "./identity.js";
import { requestPersistence } from "./storage.js";

/** @typedef {{ id: string, name: string, state: string, file?: Uint8Array }} Work */

export class AnalysisStore {
  #store;
  #identity;
  /** The state of each work as this lab last read or wrote it. @type {Map<string, string>} */
  #states = new Map();
  /** The works whose last write failed, with the file to retry. @type {Map<string, Work>} */
  #failedWorks = new Map();
  /** The entries that the last `erase` deleted. @type {[IDBValidKey, unknown][]} */
  #erasedEntries = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The number of `put` calls in progress. */
  pendingWriteCount = 0;

  /** @param {import("./identity.js").LabIdentity} identity @param {string} database */
  constructor(identity, database) {
    this.#identity = identity;
    this.#store = createStore(database, "works");
  }

  /** Queues `operation`. Resolves to `undefined` if storage is blocked or full.
   * @template T @param {() => Promise<T>} operation @returns {Promise<T | undefined>} */
  #enqueue(operation) {
    const result = this.#queue.then(operation).catch(() => undefined);
    this.#queue = result;
    return result;
  }

  /** Returns the fields that attribute a new record to this lab. */
  #createHeader() {
    const { key, features, ordinal } = this.#identity;
    return { lab: key, features, ordinal, date: Date.now() };
  }

  /** Returns this lab's records whose key starts with `prefix`, the latest first.
   * @param {"work:" | "last:"} prefix */
  async #findRecords(prefix) {
    const ownedRecords = await this.#enqueue(async () => {
      const names = (await keys(this.#store)).map(String).filter((key) => !key.startsWith("file:"));
      const values = await getMany(names, this.#store);
      const valuesByName = new Map(names.map((name, index) => [name, values[index]]));
      const normaliseRecord = (/** @type {string} */ name) => {
        const record = { name: "", date: 0, key: name.slice(5), ...valuesByName.get(name) };
        record.lab ??= record.key;
        const attributes = valuesByName.get(`last:${record.lab}`)?.attributes;
        record.features ??= attributes && listFeatures(JSON.parse(attributes));
        return record;
      };
      const records = names.filter((name) => name.startsWith(prefix)).map(normaliseRecord);
      return records.filter((record) => this.#identity.ownsRecord({ ...record, key: record.lab }));
    });
    return (ownedRecords ?? []).sort((a, b) => b.date - a.date);
  }

  /** Returns the works as a flat array of alternating ids and labels, the latest first. */
  async listEntries() {
    const dateFormat = new Intl.DateTimeFormat([], { dateStyle: "short", timeStyle: "short" });
    const works = await this.#findRecords("work:");
    return works.flatMap(({ key, name, date }) => [key, `${name}\n${dateFormat.format(date)}`]);
  }

  /** Returns the id of the last open work, unless the lab's attributes have changed since.
   * @returns {Promise<string | undefined>} */
  async getLastWorkId() {
    const records = await this.#findRecords("last:");
    return records.find(({ features }) => this.#identity.hasAttributesOf(features))?.id;
  }

  /** @param {string | undefined} id */
  setLastWorkId(id) {
    const key = `last:${this.#identity.signature}`;
    return this.#enqueue(() => set(key, { ...this.#createHeader(), id }, this.#store));
  }

  /** @param {string} id @returns {Promise<{ state: string, file?: Uint8Array } | undefined>} */
  async loadWork(id) {
    const [work, file] =
      (await this.#enqueue(() => getMany([`work:${id}`, `file:${id}`], this.#store))) ?? [];
    if (!work) return;
    this.#states.set(id, work.state);
    return { state: String(work.state), file: file instanceof Uint8Array ? file : undefined };
  }

  /** @param {string} id */
  isSaved(id) {
    return this.pendingWriteCount === 0 && !this.#failedWorks.has(id);
  }

  /** Stores `work`, unless another tab has since written it ("taken") or erased it ("erased").
   * @param {Work} work @returns {Promise<"stored" | "blocked" | "taken" | "erased">} */
  async put(work) {
    const { id, name, state } = work;
    this.pendingWriteCount++;
    const outcome = await this.#enqueue(async () => {
      const file = work.file ?? this.#failedWorks.get(id)?.file;
      this.#failedWorks.set(id, { ...work, file });
      const outcome = await this.#store("readwrite", async (store) => {
        const [expectedState, storedWork] = [
          this.#states.get(id),
          await promisifyRequest(store.get(`work:${id}`)),
        ];
        if (expectedState && expectedState !== storedWork?.state)
          return storedWork ? "taken" : "erased";
        if (file) store.put(file, `file:${id}`);
        store.put({ version: 1, ...this.#createHeader(), name, state }, `work:${id}`);
        await promisifyRequest(store.transaction);
        this.#states.set(id, state);
        return "stored";
      });
      this.#failedWorks.delete(id);
      return outcome;
    });
    this.pendingWriteCount--;
    if (outcome === "stored") requestPersistence();
    return outcome ?? "blocked";
  }

  /** @param {string} [id] If omitted, all the works of the site are erased. */
  erase(id) {
    return this.#enqueue(async () => {
      const names = id === undefined ? await keys(this.#store) : [`work:${id}`, `file:${id}`];
      const values = await getMany(names, this.#store);
      this.#erasedEntries = names.flatMap((name, index) =>
        values[index] ? [[name, values[index]]] : [],
      );
      await delMany(names, this.#store);
      for (const name of names) this.#states.delete(String(name).slice(5));
    });
  }

  /** Undoes the last `erase`. */
  restore() {
    return this.#enqueue(() => setMany(this.#erasedEntries.splice(0), this.#store));
  }
}
