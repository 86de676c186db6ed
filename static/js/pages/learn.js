/** The lessons pass the student's own maze along, so that it is still there after reading. */

import { query, remember } from "../address.js";

if (query().size) remember({});
