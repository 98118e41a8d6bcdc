// The guide's dialog. Its words and positions are in index.html.

import { byId, onClicks } from "./dom.js";
import { smallBoard } from "./small-board.js";

const RULES = { columns: 5, rows: 4 };

/** @param {import("./claimeven/index.js").Claimeven} claimeven */
export function connectGuide(claimeven) {
  onClicks({
    "help-open": () => {
      for (const picture of byId("help").querySelectorAll("[data-moves]")) {
        const { moves, threats = "" } = picture.dataset;
        picture.replaceChildren(smallBoard(claimeven.position(moves, { rules: RULES }), threats.split(" ")));
      }
      byId("help").showModal();
    },
  });
}
