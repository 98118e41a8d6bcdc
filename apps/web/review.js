// The review of a finished game: a coach for one player's mistakes, and a walk through every move.

import { byId, onClicks, write } from "./dom.js";
import { teaching } from "./playback.js";
import { mistakesIn, ReviewCard } from "./review-card.js";
import { isUsual } from "./rules.js";
import { BUDGET, lessonOf, within } from "./thinker.js";
import { colourOf, guessOf, landingOf, outcomeOf } from "./words.js";

/** @typedef {import("./review-card.js").GameReview} GameReview */
/** @typedef {import("./claimeven/index.js").Lesson} Lesson */
/** @typedef {Partial<import("./table.js").Scene> & {status: string}} Changes */

export class Review {
  name = "review";
  #table;
  #card;
  /** @type {number[]} */
  #moves = [];
  /** @type {GameReview["moves"]} */
  #judged = [];
  /** The index of the move that is being looked at. */
  #ply = 0;
  /** The plies that the coach goes through. None in the walk.
   * @type {number[]} */
  #mistakes = [];

  /** @param {import("./table.js").Table} table
   * @param {(rules: import("./rules.js").Rules, moves: number[]) => void} retry */
  constructor(table, retry) {
    this.#table = table;
    this.#card = new ReviewCard((ply) => this.#walkTo(ply), (player) => this.#coach(player));
    onClicks({
      "review-open": () => this.enter(),
      "review-close": () => this.#leave(),
      "review-next": () => this.#next(),
      "review-answer": () => this.#answer(),
      "step-back": () => this.step(-1),
      "step-on": () => this.step(1),
      retry: () => retry(table.scene.rules, this.#before),
    });
  }

  /** For the game that has just ended at the table. The coach starts with the person's side, or else the loser's. */
  enter() {
    const { rules, moves, ending } = this.#table.scene;
    if (ending === undefined) return;
    this.#table.cover(this);
    this.#moves = moves;
    this.#judged = [];
    this.#mistakes = [];
    this.#card.clear();
    this.#show({ moves, status: isUsual(rules) ? "Reviewing…" : `Reviewing, for up to ${BUDGET.review} s…`, player: null });
    this.#table.attend();
    this.#table.ask((solver) => solver.review(moves, within(rules, BUDGET.review)), (review) => {
      this.#judged = review.moves;
      this.#card.fill(review, rules);
      const player = ending.own ?? (ending.winner === 1 || (ending.winner === null && mistakesIn(review.moves, 1).length === 0) ? 2 : 1);
      this.#coach(player);
    });
  }

  /** A try at a better move.
   * @param {number} column */
  drop(column) {
    const cell = this.#cellOf(column);
    this.#show({ moves: [...this.#before, column], status: "Checking…", player: this.#player });
    this.#teach(column, (lesson) => {
      const { keepsResult, proven, score } = lesson;
      // A second guess at the very same move may be kinder than the first.
      if (keepsResult && column !== this.#moves[this.#ply]) return this.#settle(column, lesson, proven ? `Yes, ${cell}!` : `${cell} looks better.`);
      const better = score.lower >= 0 && this.#judged[this.#ply].scoreBounds.upper < 0;
      return this.#ask(column, lesson, better ? "Better, but try again." : `Not ${cell}. Try again.`);
    });
  }

  /** @param {number} direction */
  step(direction) {
    if (this.#judged.length > 0) this.#walkTo(Math.max(0, Math.min(this.#moves.length - 1, this.#ply + direction)));
  }

  proceed() {
    if (byId("review-next").classList.contains("primary")) this.#next();
  }

  get #before() {
    return this.#moves.slice(0, this.#ply);
  }

  get #player() {
    return 1 + (this.#ply % 2);
  }

  /** @param {number} column */
  #cellOf(column) {
    return landingOf(this.#table.positionOf(this.#before), column);
  }

  /** @param {number} column @param {(lesson: Lesson) => void} use */
  #teach(column, use) {
    const [{ rules }, before] = [this.#table.scene, this.#before];
    this.#table.ask((solver) => lessonOf(solver, rules, before, column), use);
  }

  #leave() {
    this.#table.uncover();
    this.#table.attend();
  }

  #next() {
    const ply = this.#mistakes.find((mistake) => mistake > this.#ply);
    if (ply === undefined) this.#leave();
    else this.#takeUp(ply);
  }

  /** @param {number} player */
  #coach(player) {
    this.#mistakes = mistakesIn(this.#judged, player);
    this.#table.attend();
    if (this.#mistakes.length > 0) return this.#takeUp(this.#mistakes[0]);
    this.#ply = this.#moves.length - 1;
    const own = this.#judged.filter((_, ply) => ply % 2 === player - 1);
    const proven = own.every(({ verdict }) => verdict !== null);
    const doomed = proven && own.length > 0 && own[0].bestScoreBounds.upper < 0;
    const hint = doomed ? `${colourOf(3 - player)} could force a win from the start, and never let it go.` : "Step through the game with the arrows.";
    return this.#show({ moves: this.#moves, status: `No mistake by ${colourOf(player)}${proven ? "" : " was found"}.`, player, hint });
  }

  /** @param {number} ply */
  #takeUp(ply) {
    this.#ply = ply;
    const column = this.#moves[ply];
    const cell = this.#cellOf(column);
    this.#show({ status: "Thinking…" });
    // The review had longer for its guess than the lesson has.
    const doubt = { text: `${cell} looks like a mistake, but no proof is in reach.`, cells: [], line: [] };
    this.#teach(column, (lesson) => this.#ask(column, { ...lesson, ...(lesson.keepsResult && !lesson.proven && doubt) }, `Find a better move than ${cell}.`));
  }

  /** Leaves the bad move on the board as a mark.
   * @param {number} column @param {Lesson} lesson @param {string} status */
  #ask(column, lesson, status) {
    const tried = { column, row: this.#table.positionOf(this.#before).heights[column], player: this.#player, label: "?" };
    this.#show({ ...teaching(this.#before, lesson), marks: [tried, ...lesson.cells], status, open: true });
  }

  /** @param {number} column @param {Lesson} lesson @param {string} status */
  #settle(column, lesson, status) {
    this.#show({ ...teaching(this.#before, lesson), moves: [...this.#before, column], status, player: this.#player, tone: "good" });
  }

  #answer() {
    const { bestLine, betterMoves, suggestedMove } = this.#judged[this.#ply];
    const [known, { rules }, before] = [bestLine[0] ?? betterMoves[0] ?? suggestedMove, this.#table.scene, this.#before];
    this.#show({ status: "Thinking…" });
    this.#table.ask(async (solver) => known ?? (await solver.chooseMove(before, within(rules, BUDGET.move))).column, (column) =>
      this.#teach(column, (lesson) => this.#settle(column, lesson, `${this.#cellOf(column)} ${lesson.proven ? "was" : "looks"} better.`)));
  }

  /** @param {number} ply */
  #walkTo(ply) {
    this.#ply = ply;
    this.#mistakes = [];
    const { column, scoreBounds, estimate, likelyMistake } = this.#judged[ply];
    const cell = this.#cellOf(column);
    const tone = mistakesIn(this.#judged, this.#player).includes(ply) ? "wrong" : "";
    this.#show({ moves: this.#moves.slice(0, ply + 1), status: `${colourOf(this.#player)} played ${cell}.`, player: this.#player, analysable: true, tone });
    if (estimate === null || outcomeOf(scoreBounds) !== "") return this.#teach(column, (lesson) => this.#table.amend(teaching(this.#before, lesson)));
    return this.#table.amend({ hint: `${cell} ${likelyMistake ? "looks like a mistake, but " : ""}is unproven: ${guessOf(estimate)}.` });
  }

  /** @param {Changes} scene */
  #show(scene) {
    const [ready, index, count] = [this.#judged.length > 0, this.#mistakes.indexOf(this.#ply), this.#mistakes.length];
    const place = count > 0 ? `Mistake ${index + 1} of ${count}, at move ${this.#ply + 1}` : `Move ${this.#ply + 1} of ${this.#moves.length}`;
    this.#table.show({ rules: this.#table.scene.rules, moves: this.#before, subtitle: ready ? place : "", ...scene });
    if (ready) this.#card.point(this.#ply, scene.status);
    this.#table.keepingFocus(() => {
      for (const id of ["step-back", "step-on"]) byId(id).hidden = !ready || count > 0;
      byId("review-answer").hidden = !scene.open;
      write("review-next", index + 1 < count ? "Next" : "Done");
      byId("review-next").classList.toggle("primary", scene.tone === "good");
    });
  }
}
