// In a SCORM 1.2 package: restores the state from the learning management system (LMS), and
// reports progress to it.

/** @typedef {Record<`LMS${"Initialize" | "GetValue" | "SetValue" | "Commit" | "Finish"}`, (...texts: string[]) => string>} LmsApi */

/** The maximum length, in characters, of `cmi.suspend_data`. */
const MAX_SUSPEND_DATA_LENGTH = 4096;
const LOCATION_ATTRIBUTES = ["section", "page", "exercise", "version", "step"];

/** @param {Window | null} currentWindow @returns {LmsApi | undefined} */
function findLmsApi(currentWindow) {
  if (!currentWindow) return;
  try {
    if ("API" in currentWindow) return /** @type {LmsApi} */ (currentWindow.API);
  } catch {
    // A cross-origin window cannot be read, but its parent may still have the API.
  }
  return findLmsApi(
    currentWindow.parent === currentWindow ? currentWindow.opener : currentWindow.parent,
  );
}

/** Returns `state` percent-encoded, and truncated after the last whole record that fits.
 * @param {string} state */
function encodeSuspendData(state) {
  const text = encodeURIComponent(state);
  return text.length > MAX_SUSPEND_DATA_LENGTH
    ? text.slice(0, text.lastIndexOf("%0A", MAX_SUSPEND_DATA_LENGTH))
    : text;
}

/** @param {import("../element/grappe.d.ts").GrappeLab} lab */
export async function connectToLms(lab) {
  const lms = findLmsApi(window);
  if (String(lms?.LMSInitialize("")) !== "true" || !lms) return;
  const getValue = (/** @type {string} */ name) => String(lms.LMSGetValue(`cmi.${name}`));
  /** @param {Record<string, string | number>} values @param {boolean} isComplete */
  const commitValues = (values, isComplete) => {
    const status =
      isComplete || getValue("core.lesson_status") === "completed" ? "completed" : "incomplete";
    const allValues = { ...values, "core.lesson_status": status, "core.exit": "suspend" };
    for (const [name, value] of Object.entries(allValues))
      lms.LMSSetValue(`cmi.${name}`, String(value));
    lms.LMSCommit("");
  };
  addEventListener("pagehide", () => lms.LMSFinish(""));

  let isCourse = false;
  lab.addEventListener("grappe-progress", () => (isCourse = true));
  // The id selects the student's own storage, so it is set before the lab has started.
  lab.setAttribute("student", getValue("core.student_id"));
  await lab.ready;
  for (const [name, value] of new URLSearchParams(getValue("core.lesson_location"))) {
    if (LOCATION_ATTRIBUTES.includes(name)) lab.setAttribute(name, value);
  }
  await lab.ready;
  lab.recall(decodeURIComponent(getValue("suspend_data")));
  commitValues({}, false);

  lab.addEventListener("grappe-progress", ({ detail: { score, complete, place, state } }) => {
    const bestScore = Math.max(score, Number(getValue("core.score.raw")));
    const scores = { "core.score.min": 0, "core.score.max": 100, "core.score.raw": bestScore };
    commitValues(
      { ...scores, "core.lesson_location": place, suspend_data: encodeSuspendData(state) },
      complete,
    );
  });
  // A plain lab has no score. It is complete once its last step has been seen.
  lab.addEventListener("grappe-step", ({ detail: { step } }) => {
    const isLastStep = lab.shadowRoot?.querySelector("[data-act=next][aria-disabled=true]");
    if (!isCourse) commitValues({ "core.lesson_location": `step=${step}` }, Boolean(isLastStep));
  });
}
