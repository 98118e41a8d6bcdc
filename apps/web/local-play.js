// A game in this browser: against the computer, or between two people.

import { byId, notify, onClicks, pause, write } from "./dom.js";
import { marksOf } from "./marks.js";
import { isUsual, RulesFields } from "./rules.js";
import { save } from "./saved-game.js";
import { BUDGET, within } from "./thinker.js";
import { because, colourOf, guessOf, landingOf, lastMoveOf, resultOf } from "./words.js";

/** The computer waits for the previous disc to land. On the usual board it thinks for at most so long. */
const PAUSE_MS = 450;
const THINKING_MS = 3000;
const TOP_LEVEL = 10;

/** A best move nearest the centre, or the likeliest where there is no proof in time.
 * @param {import("./claimeven/index.js").WorkerSolver} solver
 * @param {import("./rules.js").Rules} rules @param {number[]} moves */
async function advise(solver, rules, moves) {
  const options = within(rules, BUDGET.move / 2);
  const found = await solver.search(moves, { ...options, estimate: true });
  const offCentre = (/** @type {number} */ column) => Math.abs(2 * column + 1 - rules.columns);
  const [best] = found.bestMoves.sort((a, b) => offCentre(a) - offCentre(b));
  const bounds = found.moves[best];
  if (bounds) {
    const result = resultOf(bounds, found.movesToEnd[best]);
    return { column: best, words: bounds.upper < 0 ? `holds out longest, and ${result}` : result };
  }
  const { column, proven, moveScore } = await solver.chooseMove(moves, { ...options, resistance: "longest" });
  if (proven) return { column, words: resultOf(moveScore) };
  const estimate = found.estimates[column];
  return { column, words: `looks best, but that is unproven${estimate === null ? "" : `: ${guessOf(estimate)}`}` };
}

export class LocalPlay {
  name = "local";
  #claimeven;
  #table;
  #rulesFields = new RulesFields("game");
  #saved = true;

  /**
   * @param {import("./claimeven/index.js").Claimeven} claimeven
   * @param {import("./table.js").Table} table
   * @param {import("./game.js").Game} game
   */
  constructor(claimeven, table, game) {
    this.#claimeven = claimeven;
    this.#table = table;
    this.game = game;
    table.analyse(game.analysis);
    onClicks({
      undo: () => this.undo(),
      redo: () => this.redo(),
      "hint-ask": () => this.hint(),
      analysis: () => {
        game.analysis = !game.analysis;
        this.#save();
        table.analyse(game.analysis);
      },
      "new-game": () => {
        this.#restart();
        table.attend();
      },
    });
    byId("game-rules").addEventListener("change", () => this.#restart());
    for (const id of ["mode", "level", "vary"]) {
      byId(id).addEventListener("change", () => {
        Object.assign(game, { mode: byId("mode").value, level: Number(byId("level").value), vary: byId("vary").checked });
        this.update();
      });
    }
  }

  /** Takes up the game as it now is. */
  update(caveat = "") {
    const { game } = this;
    const { rules, moves } = game;
    this.#save();
    const position = this.#claimeven.position(moves, { rules });
    const open = !position.isOver && !game.isComputersPly();
    this.#table.show({ rules, moves, status: this.#status(position), open, analysable: true, reviewable: position.isOver, caveat });
    this.#table.keepingFocus(() => this.#showControls(open));
    if (!position.isOver && !open) this.#reply();
  }

  /** @param {number} column */
  drop(column) {
    this.game.play(column);
    this.update();
  }

  undo() {
    if (this.game.undoPly < 0) return;
    this.game.ply = this.game.undoPly;
    this.update();
  }

  redo() {
    if (this.game.redoPly === this.game.ply) return;
    this.game.ply = this.game.redoPly;
    this.update();
  }

  hint() {
    const { rules, moves, open, hint } = this.#table.scene;
    if (!open || hint) return;
    if (!isUsual(rules)) this.#table.amend({ hint: "Thinking…" });
    const position = this.#claimeven.position(moves, { rules });
    this.#table.ask((solver) => advise(solver, rules, moves), ({ column, words }) => {
      const reasons = this.#claimeven.explain(moves, column, { rules });
      const marks = marksOf(position, column, reasons);
      this.#table.amend({ hint: `${landingOf(position, column)} ${words}.${because(reasons)}`, marks });
      this.#table.board.aim(column);
    });
  }

  #restart() {
    notify("");
    this.game.restart(this.#rulesFields.value);
    this.update();
  }

  #save() {
    const saved = save(this.#claimeven, this.game);
    if (this.#saved && !saved) notify("This browser does not let the page save games.");
    this.#saved = saved;
  }

  #reply() {
    const { rules, moves, level, seed } = this.game;
    const vary = this.game.vary && level === TOP_LEVEL;
    const options = { level, seed, vary, milliseconds: THINKING_MS, ...within(rules, BUDGET.move) };
    const landed = pause(PAUSE_MS);
    this.#table.ask((solver) => Promise.all([solver.chooseMove(moves, options), landed]), ([{ column, proven }]) => {
      this.game.play(column);
      this.update(proven ? "" : "The computer’s move is unproven.");
    });
  }

  /** @param {import("./claimeven/index.js").Position} position */
  #status(position) {
    if (position.winner !== null) return `${colourOf(position.winner)} wins!`;
    if (position.isOver) return "It’s a draw: the board is full.";
    if (this.game.isComputersPly()) return "The computer is thinking…";
    return lastMoveOf(position, this.game.moves) + (this.game.mode === "two" ? `${colourOf(position.toMove)} to move.` : "Your move.");
  }

  /** @param {boolean} open */
  #showControls(open) {
    const { game } = this;
    const usual = isUsual(game.rules);
    byId("undo").disabled = game.undoPly < 0;
    byId("redo").disabled = game.redoPly === game.ply;
    byId("hint-ask").disabled = !open;
    byId("mode").value = game.mode;
    Object.assign(byId("level"), { value: game.level, disabled: game.mode === "two" });
    write("top-level", `${TOP_LEVEL}, ${usual ? "perfect" : "strongest"}`);
    byId("vary").checked = game.vary;
    byId("vary-field").hidden = game.mode === "two" || game.level !== TOP_LEVEL;
    this.#rulesFields.value = game.rules;
    byId("budget").hidden = usual;
    write("budget", `On this board a move, hint or analysis gets ${BUDGET.move} s, and a review ${BUDGET.review} s.`);
  }
}
