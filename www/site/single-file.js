// The entry point of grappe-offline.html.

import "../element/grappe.js";
import "./page.js";
