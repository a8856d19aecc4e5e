// Starts the site's script. Every page works without it.

import { watchBossKey } from "./boss.js";
import { mountEditor } from "./editor.js";
import { watchScoring } from "./scorer.js";
import { watchSharing } from "./share.js";
import { refresh, watchForms } from "./swap.js";
import { reportZone } from "./zone.js";

watchBossKey();
watchScoring();
watchSharing();
watchForms(mountEditor);
mountEditor();

if (reportZone() && document.querySelector("[data-dated]")) {
  refresh();
}
