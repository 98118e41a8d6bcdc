// What every kind of play shares: the board, the lines of text round it, analysis and the review.

import { BoardView } from "./board-view.js";
import { byId, discOf, notify, write } from "./dom.js";
import { ReviewView } from "./review-view.js";
import { isUsual, nameOf, USUAL } from "./rules.js";
import { BUDGET, within } from "./thinker.js";

/** @typedef {import("./claimeven/index.js").WorkerSolver} WorkerSolver */

/**
 * @typedef {object} Scene
 * @property {import("./rules.js").Rules} rules
 * @property {number[]} moves
 * @property {string} status
 * @property {boolean} open Whether a person may move.
 * @property {boolean} analysable Whether analysis may be shown.
 * @property {boolean} reviewable Whether the game has ended, and gets its review.
 * @property {number | null} [player] Whose disc goes with the status, if not the mover's or the winner's.
 * @property {string} [hint]
 * @property {"" | "wrong"} [tone] Of the hint.
 * @property {string} [caveat] What is unproven.
 * @property {import("./board-view.js").Mark[]} [marks]
 */

/**
 * What is being played at the table. The page shows the parts whose `data-for` has its name.
 * @typedef {object} Activity
 * @property {string} name
 * @property {(column: number) => void} drop Gets only legal moves, in an open scene.
 * @property {() => void} [undo]
 * @property {() => void} [redo]
 * @property {() => void} [hint]
 * @property {() => void} [end] Called when another takes its place.
 */

export class Table {
  #claimeven;
  #thinker;
  #reviewView;
  /** @type {Scene} */
  #scene = { rules: USUAL, moves: [], status: "", open: false, analysable: false, reviewable: false };
  /** Answers to an earlier scene, or to an earlier step of its review, are dropped. */
  #sceneWork = new AbortController();
  #stepWork = new AbortController();
  #analysing = false;
  /** @type {import("./claimeven/index.js").SearchResult | null} */
  #analysis = null;
  /** @type {import("./review-view.js").Review | null} */
  #review = null;
  /** @type {Activity | null} */
  activity = null;
  /** The number of moves on the board. It differs from the scene's only in a review. */
  step = 0;

  /** @param {import("./claimeven/index.js").Claimeven} claimeven @param {import("./thinker.js").Thinker} thinker */
  constructor(claimeven, thinker) {
    this.#claimeven = claimeven;
    this.#thinker = thinker;
    this.board = new BoardView(byId("board"), (column) => this.drop(column));
    this.#reviewView = new ReviewView(claimeven, (step) => this.goTo(step), () => this.#render());
  }

  get scene() {
    return this.#scene;
  }

  get reviewing() {
    return this.#review !== null;
  }

  get shownMoves() {
    return this.#scene.moves.slice(0, this.step);
  }

  /** @param {Activity} activity */
  begin(activity) {
    this.activity?.end?.();
    this.activity = activity;
    for (const part of document.querySelectorAll("[data-for]")) {
      part.classList.toggle("elsewhere", !part.getAttribute("data-for")?.split(" ").includes(activity.name));
    }
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#sceneWork.abort();
    this.#sceneWork = new AbortController();
    this.#scene = scene;
    this.#review = null;
    const { rules, moves, reviewable } = scene;
    if (reviewable && moves.length > 0) {
      this.ask((solver) => solver.review(moves, within(rules, BUDGET.review)), (review) => {
        this.#review = review;
        this.#render();
      });
    }
    this.#showStep(moves.length);
  }

  /** Changes the words or marks, and leaves the review and any search as they are.
   * @param {Partial<Scene>} changes */
  amend(changes) {
    Object.assign(this.#scene, changes);
    this.#render();
  }

  /** Uses the answer only if the scene is still the same.
   * @template T @param {(solver: WorkerSolver) => Promise<T>} job @param {(answer: T) => unknown} use */
  ask(job, use, { signal } = this.#sceneWork) {
    this.#thinker.ask(job, signal).then(
      (answer) => signal.aborted || use(answer),
      (error) => signal.aborted || notify(`The solver failed: ${error.message}. Reload the page to go on.`),
    );
  }

  /** @param {number} column */
  drop(column) {
    const { rules, moves, open } = this.#scene;
    if (!open || !this.#claimeven.position(moves, { rules }).legalMoves.includes(column)) return;
    this.board.aim(column);
    this.activity?.drop(column);
  }

  /** @param {boolean} analysing */
  analyse(analysing) {
    this.#analysing = analysing;
    if (this.activity !== null) this.#showStep(this.step);
  }

  /** In a review, shows the board after this many moves.
   * @param {number} step */
  goTo(step) {
    if (this.reviewing) this.#showStep(Math.max(1, Math.min(this.#scene.moves.length, step)));
  }

  /** Gives the board the keyboard, and brings it into sight. */
  attend() {
    this.board.focus();
    byId("status").scrollIntoView({ block: "nearest" });
  }

  /** @param {number} step */
  #showStep(step) {
    this.#stepWork.abort();
    this.#stepWork = new AbortController();
    this.step = step;
    this.#analysis = null;
    const { rules, open, analysable, reviewable } = this.#scene;
    const moves = this.shownMoves;
    if (this.#analysing && analysable && (open || reviewable) && !this.#claimeven.position(moves, { rules }).isOver) {
      const options = { ...within(rules, BUDGET.move), estimate: true };
      this.ask((solver) => solver.search(moves, options), (analysis) => {
        this.#analysis = analysis;
        this.#render();
      }, this.#stepWork);
    }
    this.#render();
  }

  #caveat() {
    const { rules, moves, reviewable, caveat = "" } = this.#scene;
    if (reviewable && moves.length > 0 && !this.reviewing && !isUsual(rules)) return `Reviewing, for up to ${BUDGET.review} s…`;
    if (this.#analysis === null || this.#analysis.complete) return caveat;
    const guessed = this.#analysis.estimates.some((estimate) => estimate !== null);
    const rest = guessed ? "A guess gives a move’s chances, with a draw as half." : "Each result is proven, but not how long it takes.";
    return `${caveat} Analysis stopped after ${BUDGET.move} s. ${rest}`.trim();
  }

  #render() {
    const { rules, moves, status, open, analysable, hint = "", tone = "", marks, player } = this.#scene;
    const reviewed = this.#reviewView.show(this.#review, rules, this.step);
    const { ply } = reviewed;
    const position = this.#claimeven.position(moves.slice(0, ply), { rules });
    this.board.show({
      position,
      lastColumn: moves[ply - 1],
      open,
      analysing: this.#analysing && analysable,
      analysis: ply === this.step ? this.#analysis : null,
      marks: marks ?? reviewed.marks,
    });
    const atEnd = ply === moves.length;
    const usual = position.isOver ? position.winner : position.toMove;
    const shown = atEnd && player !== undefined ? player : usual;
    byId("turn").replaceChildren(...(shown === null ? [] : [discOf(shown)]));
    write("status-text", atEnd ? status : `${ply === this.step ? "After" : "In place of"} move ${this.step} of ${moves.length}`);
    write("hint", hint);
    byId("hint").className = tone;
    write("caveat", this.#caveat());
    write("rules-name", isUsual(rules) ? "" : nameOf(rules));
    byId("analysis").hidden = !analysable;
    byId("analysis").setAttribute("aria-pressed", String(this.#analysing));
  }

  /** Runs a change to the buttons, and keeps the keyboard from being left on one that is gone.
   * @param {() => void} change */
  keepingFocus(change) {
    const focused = document.activeElement;
    change();
    if (focused?.matches(":disabled") || focused?.closest("[hidden], .elsewhere")) this.board.focus();
  }
}
