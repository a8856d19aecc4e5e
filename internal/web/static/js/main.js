// Starts the site's script. Every page works without it.

import { watchBossKey } from "./boss.js";
import { loadDebrief } from "./debrief.js";
import { mountEditor } from "./editor.js";
import { watchMenu } from "./menu.js";
import { watchPresets } from "./presets.js";
import { watchSharing } from "./share.js";
import { forgetDrafts } from "./storage.js";
import { onPage, refresh, watchForms } from "./swap.js";
import { reportZone } from "./zone.js";

watchBossKey();
watchMenu();
watchPresets();
watchSharing();
watchForms();
onPage(forgetDrafts);
onPage(mountEditor);
onPage(loadDebrief);

if (reportZone() && document.querySelector("[data-dated]")) {
  refresh();
}
