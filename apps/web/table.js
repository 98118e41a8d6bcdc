// What every kind of play shares: the board, the lines of text round it, analysis, and the end of a game.

import { BoardView } from "./board-view.js";
import { byId, discOf, notify, pause, write } from "./dom.js";
import { isUsual, nameOf, USUAL } from "./rules.js";
import { BUDGET, within } from "./thinker.js";
import { headlineOf } from "./words.js";

/** @typedef {import("./claimeven/index.js").WorkerSolver} WorkerSolver */

/**
 * @typedef {object} Ending
 * @property {number | null} winner
 * @property {number | null} own The side of the person at this page, if they have one.
 * @property {string} detail
 * @property {string} [headline] In place of who won.
 */

/**
 * @typedef {object} Scene
 * @property {import("./rules.js").Rules} rules
 * @property {number[]} moves
 * @property {string} status
 * @property {string} [subtitle]
 * @property {boolean} [open] Whether a person may move.
 * @property {boolean} [analysable] Whether analysis may be shown.
 * @property {boolean} [passing] A move is about to be made, so analysis would be wasted.
 * @property {Ending} [ending]
 * @property {number | null} [player] Whose disc goes with the status, if not the mover's or the winner's.
 * @property {string} [hint]
 * @property {"" | "good" | "wrong"} [tone] Of the hint.
 * @property {string} [caveat] What is unproven.
 * @property {import("./board-view.js").Mark[]} [marks]
 * @property {import("./playback.js").Proof} [proof] What "Show why" plays out.
 * @property {Scene} [before] Set while that is played out: the scene to go back to.
 */

/**
 * What is being played at the table. The page shows the parts whose `data-for` has its name.
 * @typedef {object} Activity
 * @property {string} name
 * @property {(column: number) => void} drop Gets only legal moves, in an open scene.
 * @property {() => void} [undo]
 * @property {() => void} [redo]
 * @property {() => void} [hint]
 * @property {(direction: number) => void} [step] For the arrows, where no move can be made.
 * @property {() => void} [proceed] For Space and Enter, likewise.
 * @property {() => void} [update] Called when a review that covered it has ended.
 * @property {() => void} [end] Called when another takes its place.
 */

export class Table {
  #claimeven;
  #thinker;
  /** @type {Scene} */
  #scene = { rules: USUAL, moves: [], status: "" };
  /** Answers to an earlier scene are dropped. */
  #sceneWork = new AbortController();
  #analysisWork = new AbortController();
  #analysing = false;
  /** @type {import("./claimeven/index.js").SearchResult | null} */
  #analysis = null;
  /** The one in front first.
   * @type {Activity[]} */
  #activities = [];

  /** @param {import("./claimeven/index.js").Claimeven} claimeven @param {import("./thinker.js").Thinker} thinker */
  constructor(claimeven, thinker) {
    this.#claimeven = claimeven;
    this.#thinker = thinker;
    this.board = new BoardView(byId("board"), (column) => this.drop(column));
  }

  get scene() {
    return this.#scene;
  }

  /** @returns {Activity | undefined} */
  get activity() {
    return this.#activities[0];
  }

  /** @param {Activity} activity */
  begin(activity) {
    for (const ended of this.#activities) ended.end?.();
    this.#arrange([activity]);
  }

  /** The activity beneath goes on, as a room must. Parts for both have a name such as "online-review".
   * @param {Activity} activity */
  cover(activity) {
    this.#arrange([activity, ...this.#activities]);
  }

  uncover() {
    this.#arrange(this.#activities.slice(-1));
    this.activity?.update?.();
  }

  /** @param {Scene} scene */
  show(scene) {
    const ends = scene.ending !== undefined && this.#scene.ending === undefined;
    this.#sceneWork.abort();
    this.#sceneWork = new AbortController();
    this.#scene = scene;
    this.#analyse();
    if (ends) byId("ending").scrollIntoView({ block: "nearest" });
  }

  /** Changes the words or marks, and leaves any search as it is.
   * @param {Partial<Scene>} changes */
  amend(changes) {
    Object.assign(this.#scene, changes);
    this.#render();
  }

  /** Uses the answer only if the scene is still the same. A `shallow` job has no use for the larger book.
   * @template T @param {(solver: WorkerSolver) => Promise<T>} job @param {(answer: T) => unknown} use */
  ask(job, use, { signal = this.#sceneWork.signal, shallow = false } = {}) {
    const { rules } = this.#scene;
    if (!shallow && isUsual(rules)) this.#thinker.fetchBook();
    this.#thinker.ask(job, rules, signal).then(
      (answer) => signal.aborted || use(answer),
      (error) => signal.aborted || notify(`The solver failed: ${error.message}. Reload the page to go on.`),
    );
  }

  /** Acts only if the scene is still the same.
   * @param {number} milliseconds @param {() => void} action */
  async after(milliseconds, action) {
    const { signal } = this.#sceneWork;
    await pause(milliseconds);
    if (!signal.aborted) action();
  }

  /** @param {number} column */
  drop(column) {
    if (!this.#scene.open || !this.positionOf().legalMoves.includes(column)) return;
    this.board.aim(column);
    this.activity?.drop(column);
  }

  /** Under the rules on show. */
  positionOf(moves = this.#scene.moves) {
    return this.#claimeven.position(moves, { rules: this.#scene.rules });
  }

  /** @param {boolean} analysing */
  analyse(analysing) {
    this.#analysing = analysing;
    if (this.activity !== undefined) this.#analyse();
  }

  /** Gives the board the keyboard, and brings it into sight. */
  attend() {
    this.board.focus();
    scrollTo(0, 0);
  }

  /** Runs a change to the buttons, and keeps the keyboard from being left on one that is gone.
   * @param {() => void} change */
  keepingFocus(change) {
    const focused = document.activeElement;
    change();
    if (focused?.matches(":disabled") || focused?.closest("[hidden], .elsewhere")) this.board.focus();
  }

  /** @param {Activity[]} activities */
  #arrange(activities) {
    this.#activities = activities;
    const names = [activities[0].name, activities.map(({ name }) => name).reverse().join("-")];
    for (const part of document.querySelectorAll("[data-for]")) {
      part.classList.toggle("elsewhere", !part.getAttribute("data-for")?.split(" ").some((name) => names.includes(name)));
    }
  }

  #analyse() {
    this.#analysisWork.abort();
    this.#analysisWork = new AbortController();
    this.#analysis = null;
    const { rules, moves, analysable, passing } = this.#scene;
    if (this.#analysing && analysable && !passing && !this.positionOf().isOver) {
      const options = { ...within(rules, BUDGET.move), estimate: true };
      this.ask((solver) => solver.search(moves, options), (analysis) => {
        this.#analysis = analysis;
        this.#render();
      }, { signal: this.#analysisWork.signal });
    }
    this.keepingFocus(() => this.#render());
  }

  #caveat() {
    const { caveat = "" } = this.#scene;
    if (this.#analysis === null || this.#analysis.complete) return caveat;
    const guessed = this.#analysis.estimates.some((estimate) => estimate !== null);
    const rest = guessed ? "A guess gives a move’s chances, with a draw as half." : "Each result is proven, but not how long it takes.";
    return `${caveat} Analysis stopped after ${BUDGET.move} s. ${rest}`.trim();
  }

  #render() {
    const { rules, moves, status, subtitle, open = false, analysable = false, hint = "", tone = "", marks = [], player, ending, proof, before } = this.#scene;
    const position = this.positionOf();
    this.board.show({ position, lastColumn: moves.at(-1), open, analysing: this.#analysing && analysable, analysis: this.#analysis, marks });
    const shown = player !== undefined ? player : ending ? ending.winner : position.isOver ? position.winner : position.toMove;
    byId("turn").replaceChildren(...(shown === null ? [] : [discOf(shown)]));
    write("status-text", status);
    write("subtitle", [subtitle, !isUsual(rules) && nameOf(rules)].filter(Boolean).join(" · "));
    write("hint", hint);
    byId("hint").className = tone;
    write("caveat", this.#caveat());
    byId("analysis").hidden = !analysable;
    byId("analysis").setAttribute("aria-pressed", String(this.#analysing));
    byId("why").hidden = proof === undefined;
    write("why", before ? "Back" : "Show why");
    byId("ending").hidden = ending === undefined;
    if (ending === undefined) return;
    byId("ending").classList.toggle("won", ending.own !== null && ending.winner === ending.own);
    write("ending-headline", ending.headline ?? headlineOf(ending.winner, ending.own));
    write("ending-detail", ending.detail);
    byId("review-open").hidden = moves.length === 0;
  }
}
