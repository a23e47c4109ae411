/** The script of the playing page. */

import { LiveTable } from "./live.js";
import { enableTabs } from "./tabs.js";
import { attempt } from "./trouble.js";

enableTabs();
await attempt(LiveTable.open);
