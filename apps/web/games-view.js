// The dialog of the history: the record against each level, and the games.

import { byId, element, onClicks, write } from "./dom.js";
import { isUsual, nameOf } from "./rules.js";
import { smallBoard } from "./small-board.js";
import { counted, headlineOf, playersOf } from "./words.js";

/** @typedef {import("./game.js").Game} Game */

const PAGE_SIZE = 30;

export class GamesView {
  #claimeven;
  #games;
  #actions;
  #most = PAGE_SIZE;

  /** @param {import("./claimeven/index.js").Claimeven} claimeven @param {import("./games.js").Games} games
   * @param {{open: (game: Game) => void, removed: (game: Game) => void}} actions */
  constructor(claimeven, games, actions) {
    this.#claimeven = claimeven;
    this.#games = games;
    this.#actions = actions;
    onClicks({
      "games-open": () => {
        this.#show(PAGE_SIZE);
        byId("games").showModal();
      },
      "games-more": () => this.#show(this.#most + PAGE_SIZE),
    });
  }

  /** @param {number} most */
  #show(most) {
    this.#most = most;
    const { games, unreadable } = this.#games.all();
    const record = [...this.#games.record(games)].map(([level, { won, drawn, lost }]) => {
      const row = element("tr");
      row.append(element("th", "", `Level ${level}`), ...[won, drawn, lost].map((count) => element("td", "", String(count))));
      return row;
    });
    byId("record").hidden = record.length === 0;
    byId("record").tBodies[0].replaceChildren(...record);
    byId("game-list").replaceChildren(...games.slice(0, most).map((game) => this.#rowOf(game)));
    byId("games-more").hidden = games.length <= most;
    const damaged = `${counted(unreadable, "game")} could not be read, and ${unreadable === 1 ? "is" : "are"} left as stored.`;
    write("games-note", unreadable > 0 ? damaged : games.length === 0 ? "Each game that you play is kept here, in this browser." : "");
  }

  /** @param {Game} game */
  #rowOf(game) {
    const { rules, line, changed, own } = game;
    const end = game.end(this.#claimeven);
    const result = end === null ? "Unfinished" : headlineOf(end.winner, own);
    const date = new Date(changed).toLocaleDateString(undefined, { dateStyle: "medium" });
    const facts = [counted(line.length, "move"), !isUsual(rules) && nameOf(rules), date].filter(Boolean).join(" · ");
    const words = element("span");
    words.append(element("strong", "", result), element("small", "", playersOf(game)), element("small", "", facts));
    /** @param {string} label @param {string} verb @param {() => void} action */
    const button = (label, verb, action) => {
      const made = element("button", "", label);
      made.setAttribute("aria-label", `${verb}: ${result}, ${playersOf(game)}, ${facts}`);
      made.addEventListener("click", action);
      return made;
    };
    const verb = end === null ? "Resume" : "Review";
    const row = element("li");
    row.append(
      smallBoard(this.#claimeven.position(line, { rules })),
      words,
      button(verb, verb, () => {
        byId("games").close();
        this.#actions.open(game);
      }),
      button("×", "Delete", () => this.#remove(game)),
    );
    return row;
  }

  /** @param {Game} game */
  #remove(game) {
    if (!confirm("Delete this game for good?")) return;
    this.#games.remove(game);
    this.#actions.removed(game);
    this.#show(this.#most);
    byId("games-title").focus();
  }
}
