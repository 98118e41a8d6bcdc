// The solver's worker, its book, and how long it may think.

import { isUsual } from "./rules.js";
import { colourOf } from "./words.js";

/** @typedef {import("./claimeven/index.js").WorkerSolver} WorkerSolver */
/** @typedef {import("./rules.js").Rules} Rules */

/** In seconds, off the usual board, where a proof can take years. */
export const BUDGET = { move: 2, review: 8 };

/** Work that nobody waits for may run for so long before its worker is replaced. */
const GRACE_MS = 300;

/** The options of a call: the usual board needs no limit.
 * @param {Rules} rules @param {number} seconds */
export const within = (rules, seconds) => (isUsual(rules) ? { rules } : { rules, milliseconds: 1000 * seconds });

/** @param {WorkerSolver} solver @param {Rules} rules @param {number[]} moves @param {number} column */
export const lessonOf = (solver, rules, moves, column) =>
  solver.lesson(moves, column, { ...within(rules, BUDGET.move), names: [colourOf(1), colourOf(2)] });

export class Thinker {
  #claimeven;
  #solver;
  /** The larger book, once it has come. Until then the built-in one gives the same answers, more slowly.
   * @type {ArrayBuffer | undefined} */
  #book;
  /** @type {ArrayBuffer | undefined} */
  #bookInUse;
  #bookAsked = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {import("./claimeven/index.js").Claimeven} claimeven @param {WorkerSolver} solver */
  constructor(claimeven, solver) {
    this.#claimeven = claimeven;
    this.#solver = solver;
  }

  async fetchBook() {
    if (this.#bookAsked) return;
    this.#bookAsked = true;
    try {
      const response = await fetch("claimeven/small.book");
      if (response.ok) this.#book = await response.arrayBuffer();
    } catch {
      window.addEventListener("online", () => (this.#bookAsked = false), { once: true });
    }
  }

  /** Jobs run in turn. One whose signal is aborted gives way to the next, and may be rejected.
   * @template T @param {(solver: WorkerSolver) => Promise<T>} job @param {Rules} rules @param {AbortSignal} signal */
  ask(job, rules, signal) {
    const answer = this.#queue.then(() => this.#run(job, rules, signal));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** The new worker starts first: if it cannot, the old one must stay. Gives whether it could.
   * @param {ArrayBuffer | undefined} book */
  async #replace(book, stillWanted = () => true) {
    const fresh = await this.#claimeven.startWorker({ book }).catch(() => null);
    if (fresh === null) return false;
    if (stillWanted()) {
      this.#solver.free();
      [this.#solver, this.#bookInUse] = [fresh, book];
    } else {
      fresh.free();
    }
    return true;
  }

  /** @template T @param {(solver: WorkerSolver) => Promise<T>} job @param {Rules} rules @param {AbortSignal} signal */
  async #run(job, rules, signal) {
    // Other boards need the built-in book, as their strategies come with it.
    const book = isUsual(rules) ? this.#book : undefined;
    if (book !== this.#bookInUse && !signal.aborted && !(await this.#replace(book)) && book) this.#book = undefined;
    if (signal.aborted) throw signal.reason;
    let running = true;
    const abandon = () => setTimeout(() => running && this.#replace(book, () => running), GRACE_MS);
    signal.addEventListener("abort", abandon);
    try {
      return await job(this.#solver);
    } finally {
      running = false;
      signal.removeEventListener("abort", abandon);
    }
  }
}
