// Starts the page: the solver, then the saved game or the one in the link.

import { load } from "./claimeven/index.js";
import { connectControls } from "./controls.js";
import { byId, notify } from "./dom.js";
import { Session } from "./session.js";
import { restore } from "./storage.js";

/** Gives what is wrong with the link, if anything.
 * @param {import("./game.js").Game} game @param {import("./claimeven/index.js").Claimeven} rules */
function followLink(game, rules) {
  const url = new URL(location.href);
  const text = url.searchParams.get("pos");
  if (text === null) return "";
  // A reload then continues the game, and does not go back to the link.
  url.searchParams.delete("pos");
  history.replaceState(null, "", url);
  try {
    game.takeOver(rules.parseMoves(text));
    return "";
  } catch (/** @type {any} */ error) {
    return `The link holds no position: ${error.message}.`;
  }
}

try {
  const rules = await load();
  const solver = await rules.startWorker();
  const { game, problem } = restore(rules);
  notify(`${problem} ${followLink(game, rules)}`.trim());
  const session = new Session(rules, solver, game);
  connectControls(session, rules);
  session.update();
} catch (/** @type {any} */ error) {
  byId("status-text").textContent = "The game could not start.";
  notify(`It needs a recent browser, and a web server to come from: ${error.message}`);
}
