// The entry point of index.html. It registers the service worker well after the first step is
// drawn.

import { labPromise } from "./page.js";

const REGISTRATION_DELAY_MS = 2500;

// Without HTTPS, or in a private window, registration fails and the site works online only.
const registerServiceWorker = () =>
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});

if (parent === window)
  labPromise
    .then((lab) => lab.ready)
    .then(() => setTimeout(registerServiceWorker, REGISTRATION_DELAY_MS));
