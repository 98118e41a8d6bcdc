// A puzzle: each try is answered, and a win is played out to its end.

import { isSolved, markSolved } from "./daily.js";
import { byId, onClicks, pause, write } from "./dom.js";
import { teaching } from "./playback.js";
import { BUDGET, lessonOf, within } from "./thinker.js";
import { colourOf, counted, landingOf, lastMoveOf, outcomeOf } from "./words.js";

/** @typedef {import("./claimeven/index.js").Lesson} Lesson */
/** @typedef {import("./claimeven/index.js").Puzzle} Puzzle */
/** @typedef {import("./claimeven/index.js").WorkerSolver} WorkerSolver */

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
  #table;
  /** @type {Puzzle | null} */
  #puzzle = null;
  /** The moves that have been played since the puzzle's position.
   * @type {number[]} */
  #played = [];
  #misses = 0;
  #helped = false;
  #solved = false;
  /** @type {string | undefined} */
  #day;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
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
    this.#solved = false;
    this.#day = day;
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
    const moves = this.#moves;
    this.#show({ moves: [...moves, column], status: "Checking…" });
    const landed = pause(REPLY_MS);
    this.#table.ask(async (solver) => {
      const lesson = await lessonOf(solver, rules, moves, column);
      await landed;
      return lesson;
    }, (lesson) => (column === this.#known() || lesson.verdict === "best" ? this.#accept(column, lesson) : this.#refuse(column, lesson)));
  }

  hint() {
    if (this.#puzzle === null || !this.#table.scene.open) return;
    const { kind, theme } = this.#puzzle;
    const guards = kind === "save" && theme !== "block";
    this.#table.amend({ hint: `${guards ? "The danger is" : "The idea is"} ${THEMES[theme] ?? theme}.`, tone: "", marks: [] });
  }

  proceed() {
    if (this.#solved) byId("puzzle-next").click();
  }

  get #moves() {
    return [...(this.#puzzle?.moves ?? []), ...this.#played];
  }

  #position() {
    return this.#table.positionOf(this.#moves);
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

  /** @param {Partial<import("./table.js").Scene> & {status: string}} scene */
  #show(scene) {
    const day = this.#day;
    const subtitle = day === undefined ? "" : `Puzzle of the day, ${day}${isSolved(day) ? ": solved ✓" : ""}`;
    this.#table.show({ rules: this.#table.scene.rules, moves: this.#moves, subtitle, ...scene });
    this.#table.keepingFocus(() => {
      for (const id of ["puzzle-hint", "puzzle-answer"]) Object.assign(byId(id), { disabled: !scene.open, hidden: this.#solved });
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

  /** @param {number} column @param {Lesson} lesson */
  #accept(column, lesson) {
    const [moves, { toMove }] = [this.#moves, this.#position()];
    this.#played.push(column);
    this.#solved = this.#puzzle?.kind === "save" || this.#position().isOver;
    if (this.#solved) {
      if (this.#day !== undefined) markSolved(this.#day);
      const manner = this.#helped ? ", with help" : this.#misses > 0 ? `, after ${counted(this.#misses, "wrong move")}` : " at the first try";
      return this.#show({ ...teaching(moves, lesson), status: `Solved${manner}!`, player: toMove, tone: "good" });
    }
    return this.#table.ask((solver) => this.#best(solver), (reply) => {
      this.#played.push(reply);
      this.#ask({ hint: lesson.text, tone: "good" });
    });
  }

  /** Takes the try back. It gives no reason, which would point to the answer.
   * @param {number} column @param {Lesson} lesson */
  #refuse(column, { score, verdict }) {
    const before = this.#position();
    const cell = landingOf(before, column);
    /** @param {string} hint */
    const say = (hint) => this.#ask({ hint, tone: "wrong", marks: [{ column, row: before.heights[column], player: before.toMove, label: "?" }] });
    const outcome = outcomeOf(score);
    const mayWin = score.upper > 0 && this.#played.length > 0;
    if (mayWin && verdict === null) return say(`${cell} could not be judged in time. Another move is proven to win.`);
    if (mayWin) return say(`${cell} wins too, but there is a quicker way.`);
    this.#misses += 1;
    const result = outcome === "draw" ? "only draws" : outcome === "loss" || this.#puzzle?.kind === "save" ? "loses" : "does not win";
    return say(`No: ${cell} ${result}. Try again.`);
  }

  #reveal() {
    const [{ rules }, moves, position] = [this.#table.scene, this.#moves, this.#position()];
    this.#helped = true;
    this.#table.ask(async (solver) => {
      const column = await this.#best(solver);
      return { column, ...(await lessonOf(solver, rules, moves, column)) };
    }, ({ column, text, cells }) => {
      this.#table.amend({ hint: text, tone: "good", marks: [{ column, row: position.heights[column], player: position.toMove }, ...cells] });
      this.#table.board.aim(column);
    });
  }
}
