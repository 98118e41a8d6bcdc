// What happens when a person acts, and what the page then shows.

import { BoardView, resultOf } from "./board-view.js";
import { byId, colourOf, discOf, joined, landingOf, letterOf, notify } from "./dom.js";
import { ReviewView } from "./review-view.js";
import { save } from "./storage.js";

/** The computer waits for the previous disc to land, and thinks for at most so long. */
const PAUSE_MS = 450;
const THINKING_MS = 3000;

export class Session {
  #rules;
  #solver;
  #reviewView;
  /** Counts changes, so that an answer to an earlier state is dropped. */
  #epoch = 0;
  #saved = true;
  /** @type {import("./claimeven/index.js").Analysis | null} */
  #analysis = null;
  /** @type {import("./claimeven/index.js").Review | null} */
  #review = null;
  /** @type {{text: string, cells: import("./claimeven/index.js").Cell[]} | null} */
  #hint = null;
  /** The number of moves on the board. It differs from the game's ply only in a review. */
  step = 0;

  /**
   * @param {import("./claimeven/index.js").Claimeven} rules
   * @param {import("./claimeven/index.js").WorkerSolver} solver
   * @param {import("./game.js").Game} game
   */
  constructor(rules, solver, game) {
    this.#rules = rules;
    this.#solver = solver;
    this.game = game;
    this.board = new BoardView(byId("board"), (column) => this.drop(column));
    this.#reviewView = new ReviewView(rules, (step) => this.goTo(step));
  }

  get reviewing() {
    return this.#review !== null;
  }

  get shownMoves() {
    return this.game.line.slice(0, this.step);
  }

  get #open() {
    return !this.#rules.position(this.game.moves).isOver && !this.game.isComputersPly();
  }

  /** Takes up the game as it now is. */
  update() {
    const saved = save(this.game);
    if (this.#saved && !saved) notify("This browser does not let the page save games.");
    this.#saved = saved;
    this.#review = null;
    this.#showStep(this.game.ply);
    const { moves, level, seed } = this.game;
    if (this.#rules.position(moves).isOver) {
      this.#when(this.#solver.review(moves), (review) => (this.#review = review));
    } else if (this.game.isComputersPly()) {
      const choice = this.#solver.chooseMove(moves, { level, seed, milliseconds: THINKING_MS });
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      this.#when(Promise.all([choice, pause]), ([{ column }]) => {
        this.game.play(column);
        this.update();
      });
    }
  }

  /** @param {number} column */
  drop(column) {
    if (!this.#open || !this.#rules.position(this.game.moves).legalMoves.includes(column)) return;
    this.board.aim(column);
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
    if (!this.#open) return;
    const { moves } = this.game;
    const position = this.#rules.position(moves);
    this.#when(this.#solver.analyze(moves), (analysis) => {
      const [column] = analysis.bestMoves.sort((a, b) => Math.abs(a - 3) - Math.abs(b - 3));
      const reasons = this.#rules.explain(moves, column);
      const why = reasons.length > 0 ? ` It ${joined(reasons)}.` : "";
      const result = resultOf(analysis, column).words;
      const words = analysis.score < 0 ? `holds out longest, and ${result}` : result;
      this.#hint = { text: `${landingOf(position, column)} ${words}.${why}`, cells: [{ column, row: position.heights[column] }] };
      this.board.aim(column);
    });
  }

  toggleAnalysis() {
    const step = this.step;
    this.game.analysis = !this.game.analysis;
    if (!this.reviewing) return this.update();
    save(this.game);
    return this.#showStep(step);
  }

  /** In a review, shows the board after this many moves. @param {number} step */
  goTo(step) {
    if (this.reviewing) this.#showStep(Math.max(1, Math.min(this.game.ply, step)));
  }

  goToTurningPoint() {
    this.goTo((this.#review?.turningPoint ?? 0) + 1);
  }

  retry() {
    this.game.takeOver(this.game.line, this.step - 1);
    this.update();
    this.board.focus();
  }

  /** @param {number} step */
  #showStep(step) {
    this.#epoch += 1;
    this.step = step;
    this.#analysis = null;
    this.#hint = null;
    this.#render();
    if (this.game.analysis && (this.#open || this.reviewing)) {
      this.#when(this.#solver.analyze(this.shownMoves), (analysis) => (this.#analysis = analysis));
    }
  }

  /** @template T @param {Promise<T>} answer @param {(value: T) => unknown} use */
  #when(answer, use) {
    const epoch = this.#epoch;
    answer.then(
      (value) => {
        if (epoch !== this.#epoch) return;
        use(value);
        this.#render();
      },
      (error) => notify(`The solver failed: ${error.message}. Reload the page to go on.`),
    );
  }

  /** @param {import("./claimeven/index.js").Position} position */
  #status(position) {
    const { mode } = this.game;
    const column = this.shownMoves.at(-1);
    if (position.winner !== null) return `${colourOf(position.winner)} wins!`;
    if (position.isOver) return "It’s a draw: the board is full.";
    if (this.reviewing) return `After move ${this.step} of ${this.game.ply}`;
    if (this.game.isComputersPly()) return "The computer is thinking…";
    const last = column === undefined ? "" : `${colourOf(3 - position.toMove)} played ${letterOf(column)}${position.heights[column]}. `;
    return last + (mode === "two" ? `${colourOf(position.toMove)} to move.` : "Your move.");
  }

  #render() {
    const { game } = this;
    const position = this.#rules.position(this.shownMoves);
    const named = this.#reviewView.show(this.#review, this.step);
    this.board.show({
      position,
      lastColumn: this.shownMoves.at(-1),
      open: this.#open,
      analysing: game.analysis,
      analysis: this.#analysis,
      marked: this.#hint?.cells ?? named,
    });
    const player = position.isOver ? position.winner : position.toMove;
    byId("turn").replaceChildren(...(player === null ? [] : [discOf(player)]));
    // A screen reader speaks each write to these, changed or not.
    for (const [id, text] of [["status-text", this.#status(position)], ["hint", this.#hint?.text ?? ""]]) {
      if (byId(id).textContent !== text) byId(id).textContent = text;
    }
    const focused = document.activeElement;
    byId("undo").disabled = game.undoPly < 0;
    byId("redo").disabled = game.redoPly === game.ply;
    byId("hint-ask").disabled = !this.#open;
    byId("analysis").setAttribute("aria-pressed", String(game.analysis));
    byId("mode").value = game.mode;
    Object.assign(byId("level"), { value: game.level, disabled: game.mode === "two" });
    if (focused?.matches(":disabled")) this.board.focus();
  }
}
