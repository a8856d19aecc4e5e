// Starts the site's script. Every page works without it.

import { watchBossKey } from "./boss.js";
import { watchMenu } from "./menu.js";
import { mountPegboard } from "./pegboard.js";
import { forgetDrafts } from "./storage.js";
import { onPage, refresh, watchForms } from "./swap.js";
import { reportZone } from "./zone.js";

/** The modules that a first visit can do without, by the elements that need them. */
const optional = { "./share.js": "[data-share], [data-copy]", "./presets.js": "[data-settings]" };

watchBossKey();
watchMenu();
watchForms();
onPage(forgetDrafts);
onPage(mountPegboard);
onPage(() => Object.entries(optional).forEach(([module, selector]) => document.querySelector(selector) && import(module)));

if (reportZone() && document.querySelector("[data-dated]")) {
  refresh();
}
