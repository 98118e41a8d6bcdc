// A puzzle: each try is answered, and a win is played out to its end.

import { byId, onClicks, pause, write } from "./dom.js";
import { marksOf } from "./marks.js";
import { answerTo } from "./review-view.js";
import { BUDGET, within } from "./thinker.js";
import { because, colourOf, counted, landingOf, lastMoveOf, outcomeOf, resultOf } from "./words.js";

/** @typedef {import("./claimeven/index.js").Puzzle} Puzzle */
/** @typedef {import("./claimeven/index.js").WorkerSolver} WorkerSolver */
/** @typedef {import("./review-view.js").MoveReview} MoveReview */

/**
 * @typedef {object} PuzzleRequest The same request always gives the same puzzle.
 * @property {import("./rules.js").Rules} rules
 * @property {number} seed
 * @property {"win" | "save"} kind
 * @property {number} [winsIn]
 * @property {string} [day] Set for the puzzle of a day.
 */

const REPLY_MS = 600;

/** @type {Record<string, string>} */
const THEMES = {
  win_at_once: "a win at once",
  block: "a block",
  double_threat: "two threats at once",
  forcing_sequence: "a run of threats that must each be blocked",
  quiet_move: "a quiet move that prepares the threats",
  zugzwang: "who runs out of waiting moves",
};

export class PuzzlePlay {
  name = "puzzle";
  #claimeven;
  #table;
  /** @type {Puzzle | null} */
  #puzzle = null;
  /** The moves that have been played since the puzzle's position.
   * @type {number[]} */
  #played = [];
  #misses = 0;
  #helped = false;

  /** @param {import("./claimeven/index.js").Claimeven} claimeven @param {import("./table.js").Table} table */
  constructor(claimeven, table) {
    this.#claimeven = claimeven;
    this.#table = table;
    onClicks({ "puzzle-hint": () => this.hint(), "puzzle-answer": () => this.#reveal() });
  }

  /** @param {PuzzleRequest} request */
  enter({ rules, seed, kind, winsIn, day }) {
    this.#table.begin(this);
    this.#puzzle = null;
    this.#played = [];
    this.#misses = 0;
    this.#helped = false;
    write("puzzle-title", day === undefined ? "Puzzle" : `Puzzle of the day, ${day}`);
    write("puzzle-task", "");
    this.#show({ rules, status: "Looking for a puzzle…", player: null });
    const options = { count: 1, seed, kind, winsIn, ...within(rules, BUDGET.review) };
    this.#table.ask((solver) => solver.puzzles(options), ([puzzle]) => {
      if (puzzle === undefined) return this.#show({ status: "No puzzle was found.", player: null, hint: "Try the next, or another kind or board.", tone: "wrong" });
      this.#puzzle = puzzle;
      const task = kind === "win" ? `Exactly one move wins, in ${puzzle.winsIn}.` : "Exactly one move draws, and all others lose.";
      write("puzzle-task", `${task} Difficulty ${puzzle.difficulty} of 5.`);
      return this.#ask();
    });
  }

  /** @param {number} column */
  drop(column) {
    const { rules } = this.#table.scene;
    const moves = [...this.#moves, column];
    this.#show({ moves, status: "Checking…" });
    const landed = pause(REPLY_MS);
    this.#table.ask(async (solver) => {
      const review = await solver.review(moves, within(rules, BUDGET.move));
      await landed;
      return review.moves[moves.length - 1];
    }, (move) => (column === this.#known() || move.verdict === "best" ? this.#accept(move) : this.#refuse(move)));
  }

  hint() {
    if (this.#puzzle === null || !this.#table.scene.open) return;
    const { kind, theme } = this.#puzzle;
    const guards = kind === "save" && theme !== "block";
    this.#table.amend({ hint: `${guards ? "The danger is" : "The idea is"} ${THEMES[theme] ?? theme}.`, tone: "", marks: [] });
  }

  get #moves() {
    return [...(this.#puzzle?.moves ?? []), ...this.#played];
  }

  /** @param {number[]} moves */
  #position(moves = this.#moves) {
    return this.#claimeven.position(moves, { rules: this.#table.scene.rules });
  }

  /** The next move of the puzzle's own line, while play keeps to it. */
  #known() {
    const line = this.#puzzle?.line ?? [];
    return this.#played.every((column, index) => column === line[index]) ? line[this.#played.length] : undefined;
  }

  /** @param {WorkerSolver} solver */
  async #best(solver) {
    const options = { ...within(this.#table.scene.rules, BUDGET.move), resistance: /** @type {const} */ ("longest") };
    return this.#known() ?? (await solver.chooseMove(this.#moves, options)).column;
  }

  /** @param {number} column */
  #reasonsFor(column) {
    const { reasons } = /** @type {Puzzle} */ (this.#puzzle);
    return this.#played.length === 0 ? reasons : this.#claimeven.explain(this.#moves, column, { rules: this.#table.scene.rules });
  }

  /** @param {Partial<import("./table.js").Scene> & {status: string}} scene */
  #show(scene) {
    this.#table.show({ rules: this.#table.scene.rules, moves: this.#moves, open: false, analysable: false, reviewable: false, ...scene });
    this.#table.keepingFocus(() => {
      for (const id of ["puzzle-hint", "puzzle-answer"]) byId(id).disabled = !scene.open;
    });
  }

  /** @param {Partial<import("./table.js").Scene>} remarks */
  #ask(remarks = {}) {
    const { kind, winsIn } = /** @type {Puzzle} */ (this.#puzzle);
    const position = this.#position();
    const aim = kind === "win" ? `win in ${winsIn - this.#played.length / 2}` : "save the game";
    const last = this.#played.length > 0 ? lastMoveOf(position, this.#moves) : "";
    this.#show({ status: `${last}${colourOf(position.toMove)} to ${aim}.`, open: true, ...remarks });
  }

  /** @param {MoveReview} move */
  #accept({ column }) {
    const before = this.#position();
    const hint = `${landingOf(before, column)} is right.${because(this.#reasonsFor(column))}`;
    this.#played.push(column);
    if (this.#puzzle?.kind === "save" || this.#position().isOver) {
      const manner = this.#helped ? ", with help" : this.#misses > 0 ? `, after ${counted(this.#misses, "wrong move")}` : " at the first try";
      return this.#show({ status: `Solved${manner}!`, player: before.toMove, hint });
    }
    return this.#table.ask((solver) => this.#best(solver), (reply) => {
      this.#played.push(reply);
      this.#ask({ hint });
    });
  }

  /** Takes the try back, and leaves it on the board as a mark, with what it would meet.
   * @param {MoveReview} move */
  #refuse(move) {
    const { column, scoreBounds, refutation, refutationReasons, reasons, verdict } = move;
    const [before, after] = [this.#position(), this.#position([...this.#moves, column])];
    const cell = landingOf(before, column);
    const tried = { column, row: before.heights[column], player: before.toMove, label: "?" };
    const outcome = outcomeOf(scoreBounds);
    if (verdict === null && this.#played.length > 0) {
      return this.#ask({ hint: `${cell} could not be judged in time. Another move is proven to win.`, tone: "wrong", marks: [tried] });
    }
    if (outcome === "win") return this.#ask({ hint: `${cell} wins too, but there is a quicker way.`, tone: "wrong", marks: [tried] });
    this.#misses += 1;
    const result = outcome === "draw" ? "only draws" : outcome === "loss" ? resultOf(scoreBounds) : this.#puzzle?.kind === "win" ? "does not win" : "loses";
    const marks = refutation.length > 0 ? marksOf(after, refutation[0], refutationReasons) : [];
    return this.#ask({ hint: `No: ${cell} ${result}.${because(reasons)} ${answerTo(move, after)}`.trim(), tone: "wrong", marks: [tried, ...marks] });
  }

  #reveal() {
    this.#helped = true;
    this.#table.ask((solver) => this.#best(solver), (column) => {
      const position = this.#position();
      const reasons = this.#reasonsFor(column);
      const hint = `Play ${landingOf(position, column)}.${because(reasons)}`;
      this.#table.amend({ hint, tone: "", marks: marksOf(position, column, reasons) });
      this.#table.board.aim(column);
    });
  }
}
