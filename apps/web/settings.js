// What the player has chosen for new games, and which game was on show. docs/web.md gives the format.

import { USUAL } from "./rules.js";
import { isFlag, isLevel, isMode } from "./saved-game.js";
import { store, stored, storedJson } from "./storage.js";

const KEY = "claimeven.settings";
const TAB_KEY = "claimeven.tab";
const VERSION = 1;

export class Settings {
  /** @type {import("./game.js").Mode} */
  mode = "first";
  level = 4;
  /** Whether level 10 varies among the moves that keep the result. */
  vary = false;
  analysis = false;
  rules = USUAL;
  /** The id of the game that this tab showed last, or else any tab. */
  game = "";

  /** A field that cannot be read keeps its default.
   * @param {import("./claimeven/index.js").Claimeven} claimeven */
  constructor(claimeven) {
    const saved = storedJson(KEY);
    if (saved?.version === VERSION) {
      if (isMode(saved.mode)) this.mode = saved.mode;
      if (isLevel(saved.level)) this.level = saved.level;
      if (isFlag(saved.vary)) this.vary = saved.vary;
      if (isFlag(saved.analysis)) this.analysis = saved.analysis;
      if (typeof saved.game === "string") this.game = saved.game;
      try {
        this.rules = claimeven.position([], { rules: saved.rules }).rules;
      } catch {
        // They are no rules.
      }
    }
    this.game = stored(TAB_KEY, "sessionStorage") ?? this.game;
  }

  /** Stores only these fields, as another tab may have changed the rest.
   * @param {Partial<Settings>} changes */
  change(changes) {
    Object.assign(this, changes);
    const saved = storedJson(KEY);
    store(KEY, JSON.stringify({ ...(saved?.version === VERSION && saved), ...changes, version: VERSION }));
    store(TAB_KEY, this.game, "sessionStorage");
  }
}
