/** The compact player. */

import { whenOpened } from "../server.js";
import { Workspace } from "../workspace.js";

whenOpened(() => new Workspace());
