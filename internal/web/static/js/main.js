// Starts the site's script. Every page works without it.

import { watchBossKey } from "./boss.js";
import { mountEditor } from "./editor.js";
import { watchScoring } from "./feedback.js";
import { watchSharing } from "./share.js";
import { onPage, refresh, watchForms } from "./swap.js";
import { reportZone } from "./zone.js";

watchBossKey();
watchScoring();
watchSharing();
watchForms();
onPage(mountEditor);

if (reportZone() && document.querySelector("[data-dated]")) {
  refresh();
}
