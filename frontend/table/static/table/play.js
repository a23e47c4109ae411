/** The script of the playing page. */

import { byId } from "./dom.js";
import { LiveTable } from "./live.js";
import { enableTabs } from "./tabs.js";
import { attempt } from "./trouble.js";

enableTabs(byId("tabs"));
await attempt(LiveTable.open);
