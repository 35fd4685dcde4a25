// Synchronises the URL fragment, the title and the language of the document with a full-page lab.

/** Safari allows 100 history updates in 10 seconds, and Chromium 200. */
const MAX_RECENT_WRITE_COUNT = 60;

export class AddressWriter {
  /** The fragment that the lab last opened or wrote. Any other is a link that is not yet open. */
  fragment = "";
  /** True from the opening of a link until it opens without an alert, or the state changes. */
  isOpening = false;
  /** The lab's state when that link raised its alert. @type {string | undefined} */
  #stateAtAlert;
  #recentWriteCount = 0;

  /** @param {string} fragment */
  markOpened(fragment) {
    [this.fragment, this.isOpening, this.#stateAtAlert] = [fragment, true, undefined];
  }

  /** @param {import("./driver.js").Driver} driver */
  write(driver) {
    const { root, session } = driver;
    // A shared file has a title of its own.
    if (document.title.startsWith("Grappe")) document.title = session.title ?? document.title;
    document.documentElement.lang = root.firstElementChild?.getAttribute("lang") ?? "en";
    const { link } = session;
    if (!link || location.hash !== this.fragment) return;
    // A link that could not be opened stays in the URL, so that it is not lost.
    this.#stateAtAlert ??= link;
    this.isOpening &&= link === this.#stateAtAlert && root.querySelector(".alert") !== null;
    if (
      this.isOpening ||
      `#${link}` === this.fragment ||
      this.#recentWriteCount >= MAX_RECENT_WRITE_COUNT
    )
      return;
    history.replaceState(null, "", `#${link}`);
    this.fragment = location.hash;
    this.#recentWriteCount++;
    setTimeout(() => {
      if (this.#recentWriteCount-- === MAX_RECENT_WRITE_COUNT && root.isConnected)
        this.write(driver);
    }, 10_000);
  }
}
