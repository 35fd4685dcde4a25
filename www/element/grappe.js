// <grappe-lab>: its public properties and methods, which `docs/element.md` describes.
//
// An element cannot be defined twice. So when a cached copy of this script finds that its assets
// are gone, it keeps its element and takes the `LabController` of the site's current release. Every
// release must therefore keep that export, and the members of it that this file uses.

import { LabController } from "./controller.js";

export { LabController };

class GrappeLab extends HTMLElement {
  #controller = new LabController(this, this.attachShadow({ mode: "open" }), (successor) => {
    this.#controller = successor;
  });

  constructor() {
    super();
    // A `step` property that was set before the element was upgraded shadows the accessor.
    const ownDescriptor = Object.getOwnPropertyDescriptor(this, "step");
    if (ownDescriptor && Reflect.deleteProperty(this, "step")) this.step = ownDescriptor.value;
  }

  connectedCallback() {
    this.#controller.connect();
  }

  disconnectedCallback() {
    this.#controller.disconnect();
  }

  get ready() {
    return this.#controller.waitUntilReady();
  }

  get step() {
    return this.#controller.step;
  }

  set step(step) {
    this.#controller.runCommand("seek", String(step));
  }

  get stepCount() {
    return this.#controller.stepCount;
  }

  next() {
    this.#controller.runCommand("next");
  }

  back() {
    this.#controller.runCommand("back");
  }

  play() {
    this.#controller.runCommand("play");
  }

  pause() {
    this.#controller.runCommand("pause");
  }

  /** @param {string} key */
  press(key) {
    return this.#controller.pressKey(key);
  }

  /** @param {string} state */
  recall(state) {
    this.#controller.runCommand("recall", state);
  }
}

if (!customElements.get("grappe-lab")) customElements.define("grappe-lab", GrappeLab);
