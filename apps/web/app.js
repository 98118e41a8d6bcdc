// Puts the parts together, and decides from the address what is played at the table.

import { byId, copy, notify, onClicks } from "./dom.js";
import { Games } from "./games.js";
import { GamesView } from "./games-view.js";
import { connectGuide } from "./guide.js";
import { connectKeys } from "./keys.js";
import { faultInLink, linkTo, parametersIn, parametersOf, POSITION_PARAMETERS, rulesIn } from "./links.js";
import { LocalPlay } from "./local-play.js";
import { Lobby } from "./online/lobby.js";
import { OnlinePlay } from "./online/online-play.js";
import { connectPaste, readPosition } from "./paste.js";
import { connectPlayback } from "./playback.js";
import { connectPuzzleMenu, puzzleIn, showDaily, showRequest } from "./puzzle-menu.js";
import { PuzzlePlay } from "./puzzle-play.js";
import { Review } from "./review.js";
import { Settings } from "./settings.js";
import { Table } from "./table.js";

export class App {
  #claimeven;
  #table;
  #local;
  #puzzles;
  #online;
  #lobby;
  #review;

  /** @param {import("./claimeven/index.js").Claimeven} claimeven @param {import("./thinker.js").Thinker} thinker
   * @param {boolean} hasServer */
  constructor(claimeven, thinker, hasServer) {
    const settings = new Settings(claimeven);
    const games = new Games(claimeven, (allSaved) => (byId("unsaved").hidden = allSaved));
    const problem = games.adoptSingleGame(settings);
    const table = new Table(claimeven, thinker);
    this.#claimeven = claimeven;
    this.#table = table;
    this.#local = new LocalPlay(claimeven, table, games, settings);
    this.#puzzles = new PuzzlePlay(table);
    this.#online = new OnlinePlay(claimeven, table, games, () => this.#go({}));
    this.#lobby = hasServer ? new Lobby(games, settings, (room) => this.#go({ room })) : null;
    this.#review = new Review(table, (rules, moves) => this.#takeOver(rules, moves));
    new GamesView(claimeven, games, { open: (game) => this.#resume(game), removed: (game) => this.#local.forget(game) });
    connectGuide(claimeven);
    connectPlayback(table);
    connectKeys(table);
    connectPaste(claimeven, table, (rules, moves) => this.#takeOver(rules, moves));
    connectPuzzleMenu(table, (parameters) => {
      notify("");
      this.#go(parameters);
    });
    onClicks({
      share: () => this.#share(this.#linkToPosition()),
      "puzzle-share": () => this.#share(location.href),
      "notice-close": () => notify(""),
    });
    window.addEventListener("popstate", () => this.#route());
    // A choice made in a card before now would have been lost.
    for (const id of ["menu", "side"]) byId(id).hidden = false;
    this.#route(problem);
  }

  /** Back leads from a room or a puzzle to the game, and not through every puzzle.
   * @param {Record<string, string>} parameters */
  #go(parameters) {
    const leavesGame = this.#table.activity === this.#local && Object.keys(parameters).length > 0;
    history[leavesGame ? "pushState" : "replaceState"](null, "", linkTo(parameters));
    this.#table.keepingFocus(() => this.#route());
  }

  #route(problem = "") {
    const parameters = parametersIn(location.search);
    const room = parameters.get("room");
    let remark = "";
    if (room !== null && this.#lobby !== null) {
      // Chat programs take the full stop of a sentence into its link.
      this.#online.enter(room.replace(/[^\w-]/g, "").slice(0, 100) || "-");
    } else if (room !== null) {
      remark = "This invitation needs a server for online games, and this site has none.";
      this.#showGame();
    } else if (parameters.has("puzzle")) {
      remark = this.#showPuzzle(parameters);
    } else {
      remark = this.#followLink(parameters);
      this.#showGame();
    }
    if (problem || remark) notify(`${problem} ${remark}`.trim());
  }

  #showGame() {
    this.#table.begin(this.#local);
    this.#local.update();
    this.#lobby?.refresh();
    showDaily();
  }

  /** Gives what is wrong with the link, if anything.
   * @param {URLSearchParams} parameters */
  #showPuzzle(parameters) {
    try {
      const request = puzzleIn(this.#claimeven, parameters);
      showRequest(request);
      this.#puzzles.enter(request);
      return "";
    } catch (/** @type {any} */ error) {
      history.replaceState(null, "", linkTo({}));
      this.#showGame();
      return `The link holds no puzzle: ${error.message}.`;
    }
  }

  /** Gives what there is to say about the link, if anything.
   * @param {URLSearchParams} parameters */
  #followLink(parameters) {
    if (!POSITION_PARAMETERS.some((name) => parameters.has(name))) return "";
    // A reload then continues the game, and does not go back to the link.
    const url = new URL(location.href);
    url.search = String(new URLSearchParams([...parameters].filter(([name]) => !POSITION_PARAMETERS.includes(name))));
    history.replaceState(null, "", url);
    try {
      const options = { rules: rulesIn(this.#claimeven, parameters) };
      const { rules, moves, remark } = readPosition(this.#claimeven, parameters.get("pos") ?? "", options);
      this.#local.takeOver(rules, moves);
      return remark;
    } catch (/** @type {any} */ error) {
      return `The link holds no position: ${faultInLink(error)}.`;
    }
  }

  /** @param {import("./rules.js").Rules} rules @param {number[]} moves */
  #takeOver(rules, moves) {
    this.#local.takeOver(rules, moves);
    this.#go({});
    this.#table.attend();
  }

  /** A finished game opens in its review.
   * @param {import("./game.js").Game} game */
  #resume(game) {
    if (game.end(this.#claimeven) !== null) game.ply = game.line.length;
    this.#local.open(game);
    this.#go({});
    this.#table.attend();
    this.#review.enter();
  }

  #linkToPosition() {
    const { rules, moves } = this.#table.scene;
    return linkTo({ pos: this.#claimeven.formatMoves(moves, { rules }), ...parametersOf(rules) });
  }

  /** @param {string} link */
  async #share(link) {
    notify((await copy(link)) ? `Copied ${link}` : `The link to this position is ${link}`);
  }
}
