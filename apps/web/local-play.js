// A game in this browser: against the computer, or between two people.

import { byId, notify, onClicks, pause, write } from "./dom.js";
import { Game, TOP_LEVEL } from "./game.js";
import { giveHint } from "./hint.js";
import { isUsual, RulesFields, sameRules } from "./rules.js";
import { BUDGET, within } from "./thinker.js";
import { colourOf, lastMoveOf, playersOf, resultOfGame } from "./words.js";

/** @typedef {import("./rules.js").Rules} Rules */

/** The computer waits for the previous disc to land. On the usual board it thinks for at most so long. */
const PAUSE_MS = 450;
const THINKING_MS = 3000;

export class LocalPlay {
  name = "local";
  #claimeven;
  #table;
  #games;
  #settings;
  #rulesFields = new RulesFields("game");
  /** Said once, with the next scene. */
  #remark = "";

  /**
   * @param {import("./claimeven/index.js").Claimeven} claimeven @param {import("./table.js").Table} table
   * @param {import("./games.js").Games} games @param {import("./settings.js").Settings} settings
   */
  constructor(claimeven, table, games, settings) {
    this.#claimeven = claimeven;
    this.#table = table;
    this.#games = games;
    this.#settings = settings;
    this.game = games.open(settings.game) ?? this.#newGame(settings.rules);
    this.open(this.game);
    table.analyse(settings.analysis);
    onClicks({
      undo: () => this.undo(),
      redo: () => this.redo(),
      "hint-ask": () => this.hint(),
      analysis: () => {
        settings.change({ analysis: !settings.analysis });
        table.analyse(settings.analysis);
      },
      "new-game": () => this.#playAgain(),
      again: () => this.#playAgain(),
      "next-level": () => {
        settings.change({ level: this.game.level + 1, ...(settings.mode === "two" && { mode: this.game.mode }) });
        this.#playAgain();
      },
    });
    byId("game-rules").addEventListener("change", () => this.#restart(this.#rulesFields.value));
    byId("mode").addEventListener("change", () => this.#choose({ mode: byId("mode").value }));
    byId("level").addEventListener("change", () => this.#choose({ level: Number(byId("level").value) }));
    byId("vary").addEventListener("change", () => settings.change({ vary: byId("vary").checked }));
  }

  /** Puts another game in the place of this one, which stays in the history. update() shows it.
   * @param {Game} game */
  open(game) {
    const left = this.game;
    const unfinished = left.id !== game.id && left.begun && left.end(this.#claimeven) === null;
    this.#remark = unfinished ? "Your unfinished game is kept in My games." : "";
    this.game = game;
    this.#settings.change({ game: game.id, rules: game.rules });
  }

  /** Opens a practice game from these moves, and gives the person the side that is to move.
   * @param {Rules} rules @param {number[]} moves */
  takeOver(rules, moves) {
    const ply = moves.length;
    // Who played which side of a finished game is not known.
    const two = this.#settings.mode === "two" || this.#claimeven.position(moves, { rules }).isOver;
    const game = this.#newGame(rules, { line: moves, ply, mode: two ? "two" : ply % 2 === 0 ? "first" : "second", practice: ply > 0 });
    const twin = this.#games.all().games.find((other) =>
      other.practice && other.mode === game.mode && other.ply === ply && sameRules(other.rules, rules) && String(other.line) === String(moves));
    this.open(Object.assign(twin ?? game, { level: game.level }));
    return this.#save();
  }

  /** @param {Game} game Has been deleted from the history. */
  forget(game) {
    if (game.id !== this.game.id) return;
    this.game = this.#newGame(game.rules);
    this.open(this.game);
    if (this.#table.activity === this) this.update();
  }

  /** Takes up the game as it now is. */
  update(caveat = "") {
    const { game } = this;
    const { rules, moves } = game;
    const end = game.ply === game.line.length ? game.end(this.#claimeven) : null;
    const passing = end === null && game.isComputersPly();
    const open = end === null && !passing;
    const ending = end === null ? undefined : { winner: end.winner, own: game.own, detail: this.#standing() };
    const status = end === null ? this.#turn() : resultOfGame(end.winner);
    this.#table.show({ rules, moves, status, subtitle: playersOf(game), open, passing, analysable: end === null, ending, caveat, hint: this.#remark });
    if (!passing) this.#remark = "";
    this.#table.keepingFocus(() => this.#showControls(open));
    if (passing) this.#reply();
  }

  /** @param {number} column */
  drop(column, caveat = "") {
    const { rules, moves, ply, mode, level, seed } = this.game;
    // A finished game stays as it ended.
    if (this.game.end(this.#claimeven) !== null) this.open(new Game({ rules, line: moves, ply, mode, level, seed, practice: true }));
    this.game.play(column);
    this.#save();
    this.update(caveat);
  }

  undo() {
    if (this.game.undoPly >= 0) this.#goTo(this.game.undoPly);
  }

  redo() {
    if (this.game.redoPly > this.game.ply) this.#goTo(this.game.redoPly);
  }

  hint() {
    giveHint(this.#claimeven, this.#table);
  }

  proceed() {
    if (this.#table.scene.ending) this.#playAgain();
  }

  /** @param {Rules} rules @param {Partial<Game>} fields */
  #newGame(rules, fields = {}) {
    return new Game({ rules, mode: this.#settings.mode, level: this.#settings.level, ...fields });
  }

  /** @param {Rules} rules */
  #restart(rules) {
    notify("");
    this.open(this.#newGame(rules));
    this.update();
  }

  #playAgain() {
    this.#restart(this.game.rules);
    this.#table.attend();
  }

  /** @param {number} ply */
  #goTo(ply) {
    this.game.ply = ply;
    if (this.game.end(this.#claimeven) === null) this.#save();
    this.update();
  }

  /** For new games, and for this one unless it has ended.
   * @param {Partial<Pick<Game, "mode" | "level">>} choice */
  #choose(choice) {
    const { game } = this;
    this.#settings.change(choice);
    if (!game.begun) {
      this.open(this.#newGame(game.rules));
    } else if (game.end(this.#claimeven) === null) {
      Object.assign(game, choice, { practice: true });
      this.#save();
    }
    this.update();
  }

  #save() {
    const { game } = this;
    const { id } = game;
    if (game.begun) this.#games.save(game);
    if (game.id !== id) notify("This game went on in another tab. Both ways are kept in My games.");
    this.#settings.change({ game: game.id, rules: game.rules });
  }

  #reply() {
    const { rules, moves, level, seed } = this.game;
    const vary = this.#settings.vary && level === TOP_LEVEL;
    const options = { level, seed, vary, milliseconds: THINKING_MS, ...within(rules, BUDGET.move) };
    const landed = pause(PAUSE_MS);
    this.#table.ask(
      (solver) => Promise.all([solver.chooseMove(moves, options), landed]),
      ([{ column, proven }]) => this.drop(column, proven ? "" : "The computer’s move is unproven."),
      { shallow: level < TOP_LEVEL },
    );
  }

  #turn() {
    const { rules, moves, mode } = this.game;
    if (this.game.isComputersPly()) return "The computer is thinking…";
    const position = this.#claimeven.position(moves, { rules });
    return lastMoveOf(position, moves) + (mode === "two" ? `${colourOf(position.toMove)} to move.` : "Your move.");
  }

  /** What a finished game means for the record. */
  #standing() {
    const { level, own, online, practice } = this.game;
    if (own === null || online) return "";
    const tally = practice ? undefined : this.#games.record().get(level);
    if (tally === undefined) return "A practice game does not count in your record.";
    return `Level ${level} so far: ${Object.entries(tally).flatMap(([word, count]) => (count > 0 ? `${count} ${word}` : [])).join(", ")}.`;
  }

  /** @param {boolean} open */
  #showControls(open) {
    const { game } = this;
    const { mode, level, vary } = this.#settings;
    const usual = isUsual(game.rules);
    byId("undo").disabled = game.undoPly < 0;
    byId("redo").disabled = game.redoPly === game.ply;
    byId("hint-ask").disabled = !open;
    byId("next-level").hidden = game.own === null || game.online !== null || game.level === TOP_LEVEL;
    byId("mode").value = mode;
    Object.assign(byId("level"), { value: level, disabled: mode === "two" && game.mode === "two" });
    write("top-level", `${TOP_LEVEL}, ${usual ? "perfect" : "strongest"}`);
    byId("vary").checked = vary;
    byId("vary-field").hidden = byId("level").disabled || level !== TOP_LEVEL;
    this.#rulesFields.value = game.rules;
    byId("budget").hidden = usual;
    write("budget", `On this board a move, hint or analysis gets ${BUDGET.move} s, and a review ${BUDGET.review} s.`);
  }
}
