// Connects the lab of a full-page build to the parent frame and to the LMS, if there are any.

import { connectToParent } from "./frame.js";
import { connectToLms } from "./scorm.js";

export const labPromise = customElements.whenDefined("grappe-lab").then(() => {
  const [lab] = document.getElementsByTagName("grappe-lab");
  if (parent !== window) connectToParent(lab);
  if (lab.hasAttribute("scorm")) connectToLms(lab);
  return lab;
});
