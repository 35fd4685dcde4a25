// Decides which lab of a page owns a stored record. A lab is identified by its `id` or else by its
// attributes and inline table, so that inserting or editing a lab does not reassign records.

/**
 * @typedef {object} Identity
 * @property {string} key `path?query#id`, with the lab's index in the page where it has no id.
 * @property {string[]} [features] The lab's attributes and inline text.
 * @property {number} [ordinal] The number of earlier labs with the same features.
 */

const MAX_FEATURE_LENGTH = 300;

/** @param {string[][]} attributes Pairs of a name and a value. */
export const listFeatures = (attributes) =>
  attributes.map(
    ([name, value]) => `${name} ${value.length} ${value.slice(0, MAX_FEATURE_LENGTH)}`,
  );

/** @param {Element} lab */
function readFeatures(lab) {
  const attributes = [...lab.attributes].map(({ name, value }) => [name, value]);
  const text = lab.querySelector('script:not([type="application/json"])')?.textContent;
  return listFeatures(text ? [...attributes, ["<script>", text]] : attributes).sort();
}

/** Returns Jaccard's index, and 1 for two empty lists.
 * @param {string[]} left @param {string[]} right */
function computeSimilarity(left, right) {
  const unionSize = new Set([...left, ...right]).size;
  return unionSize ? (left.length + right.length) / unionSize - 1 : 1;
}

export class LabIdentity {
  #path = location.pathname.replace(/index\.html$/, "");
  #query = location.search.slice(1);
  /** The features of each lab of the page. @type {string[][]} */
  #pageFeatures;
  #index;
  #id;

  /** @param {Element} host */
  constructor(host) {
    const root = /** @type {ParentNode} */ (host.getRootNode());
    const labs = [...new Set([...root.querySelectorAll("grappe-lab"), host])];
    this.#pageFeatures = labs.map(readFeatures);
    this.#index = labs.indexOf(host);
    this.#id = host.id;
    this.key = `${this.#path}${location.search}#${host.id || this.#index}`;
    this.features = this.#pageFeatures[this.#index];
    this.ordinal = this.#findBestMatches(this.features).indexOf(this.#index);
    /** Equal for the same lab on two visits, wherever it is in the page. */
    this.signature = JSON.stringify([this.#path, this.features, this.ordinal]);
  }

  /** Returns the indices of the labs that are the most similar to `features`.
   * @param {string[]} features */
  #findBestMatches(features) {
    const scores = this.#pageFeatures.map((other) => computeSimilarity(features, other));
    return [...scores.keys()].filter((index) => scores[index] === Math.max(...scores));
  }

  /** Returns true if the lab's attributes are those of `features`. @param {string[]} features */
  hasAttributesOf(features) {
    /** @param {string[]} list */
    const getAttributes = (list) => list.filter((feature) => !feature.startsWith("<"));
    return computeSimilarity(getAttributes(features), getAttributes(this.features)) === 1;
  }

  /** @param {Identity} identity The identity of the lab that wrote the record. */
  ownsRecord({ key, features, ordinal = -1 }) {
    const [, path, query, name] = key.match(/^([^?#]*)\??([^#]*)#(.*)/s) ?? [];
    // A query string may select another page, or only identify the referrer.
    const isSamePage = query === this.#query || !features || this.hasAttributesOf(features);
    if (path !== this.#path || !isSamePage) return false;
    if (name === this.#id || !/^\d+$/.test(name)) return name === this.#id;
    const matches = features ? this.#findBestMatches(features) : [Number(name)];
    const owner = matches[ordinal] ?? matches.find((index) => index === Number(name)) ?? matches[0];
    return owner === this.#index;
  }
}
