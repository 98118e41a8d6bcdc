// Starts the page: the solver, and a look for a server.

import { App } from "./app.js";
import { load } from "./claimeven/index.js";
import { byId, notify } from "./dom.js";
import { hasServer } from "./online/api.js";
import { Thinker } from "./thinker.js";

try {
  const server = hasServer();
  const claimeven = await load();
  new App(claimeven, new Thinker(claimeven, await claimeven.startWorker()), await server);
} catch (/** @type {any} */ error) {
  byId("status-text").textContent = "The game could not start.";
  notify(`It needs a recent browser, and a web server to come from: ${error.message}`);
}
