// Initialises a session from the element's attributes and table, from a link, or from the state
// that the tab had before a reload.

/** @import { AddressWriter } from "./address.js" */
/** @import { Driver } from "./driver.js" */

/** In an iframe, the host page controls the URL, so the lab never writes it. */
export const isFramed = parent !== window;

/** The attributes that name a table. */
export const SOURCE_ATTRIBUTES = ["src", "lab"];

/** Returns a flat array of alternating names and values. @param {Element} host */
const readAttributes = (host) => [...host.attributes].flatMap(({ name, value }) => [name, value]);

/** @param {Element} host @returns {import("./sources.js").Source | undefined} */
function findSource(host) {
  const [url, payload] = SOURCE_ATTRIBUTES.map((name) => host.getAttribute(name));
  const script = host.querySelector('script:is([type="text/csv"], [type="text/markdown"])');
  if (url) return { url };
  if (payload) return { payload };
  if (script)
    return {
      text: script.textContent,
      name: script.matches('[type="text/csv"]') ? "" : "lesson.md",
    };
}

/** Applies the attributes named in `changedNames`.
 * @param {Driver} driver @param {string[]} changedNames */
export async function applyAttributes(driver, changedNames) {
  const { host } = driver.root;
  const source = changedNames.some((name) => SOURCE_ATTRIBUTES.includes(name)) && findSource(host);
  const table = source ? await driver.readLatestSource(source) : undefined;
  driver.session.configure(readAttributes(host), changedNames, table);
}

/** Opens the state that the tab had before a reload, or else the link, or else the last work.
 * @param {Driver} driver @param {AddressWriter} address */
export async function openInitialState(driver, address) {
  const { effects, root, session } = driver;
  const [lastWorkId] = await Promise.all([
    effects.analysisStore.getLastWorkId(),
    effects.refreshSavedEntries(),
  ]);
  await applyAttributes(driver, [...root.host.getAttributeNames(), "src"]);
  const record = effects.resumeStore.take();
  address.markOpened(location.hash);
  if (!(await effects.openStoredWork(record?.workId))) {
    const hasLink = root.host.hasAttribute("link") && location.hash;
    await (hasLink ? openLink(driver, address) : effects.openStoredWork(lastWorkId));
    // The state needs a file that was never stored, or was erased.
    if (record?.workId && /(^|&)data=own(&|$)/.test(record.state ?? "")) record.state = undefined;
  }
  if (record) session.resume(record.bookmarks, record.state);
  if (record?.pasteText) session.handleAction("paste-text", "", record.pasteText);
  if (record?.progress) session.recallProgress(record.progress);
}

/** Opens the page's fragment, which may name a stored work or hold a whole lab.
 * @param {Driver} driver @param {AddressWriter} address */
export async function openLink(driver, address) {
  const { effects, root, session } = driver;
  const { hash } = location;
  const [workId, payload] = ["work", "lab"].map((name) =>
    new URLSearchParams(hash.slice(1)).get(name),
  );
  if (payload) {
    const decoded = await driver.readLatestSource({ payload });
    if (isFramed) session.configure(readAttributes(root.host), [], decoded);
    else if (decoded) session.openFile(decoded);
  } else {
    const isDamaged = workId !== session.workId && (await effects.openStoredWork(workId)) === false;
    if (!isDamaged) session.openLink(readAttributes(root.host), hash.slice(1));
  }
  address.markOpened(hash);
}
