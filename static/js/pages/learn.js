/** The lessons pass the student's own maze along, so that it is still there after reading. */

import { remember } from "../address.js";

const m = new URLSearchParams(location.search || location.hash.slice(1)).get("m");
if (m) remember({ m });
