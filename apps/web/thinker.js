// The solver's worker, and how long it may think.

import { isUsual } from "./rules.js";

/** @typedef {import("./claimeven/index.js").WorkerSolver} WorkerSolver */

/** In seconds, off the usual board, where a proof can take years. */
export const BUDGET = { move: 2, review: 8 };

/** Work that nobody waits for may run for so long before its worker is replaced. */
const GRACE_MS = 300;

/** The options of a call: the usual board needs no limit.
 * @param {import("./rules.js").Rules} rules @param {number} seconds */
export const within = (rules, seconds) => (isUsual(rules) ? { rules } : { rules, milliseconds: 1000 * seconds });

export class Thinker {
  #claimeven;
  #solver;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {import("./claimeven/index.js").Claimeven} claimeven @param {WorkerSolver} solver */
  constructor(claimeven, solver) {
    this.#claimeven = claimeven;
    this.#solver = solver;
  }

  /** Jobs run in turn. One whose signal is aborted gives way to the next, and may be rejected.
   * @template T @param {(solver: WorkerSolver) => Promise<T>} job @param {AbortSignal} signal */
  ask(job, signal) {
    const answer = this.#queue.then(() => this.#run(job, signal));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** @template T @param {(solver: WorkerSolver) => Promise<T>} job @param {AbortSignal} signal */
  async #run(job, signal) {
    if (signal.aborted) throw signal.reason;
    let running = true;
    // The new worker starts first: without a network it cannot, and the old one must then stay.
    const replace = async () => {
      const fresh = running ? await this.#claimeven.startWorker().catch(() => null) : null;
      if (fresh === null || !running) return fresh?.free();
      this.#solver.free();
      this.#solver = fresh;
    };
    const abandon = () => setTimeout(replace, GRACE_MS);
    signal.addEventListener("abort", abandon);
    try {
      return await job(this.#solver);
    } finally {
      running = false;
      signal.removeEventListener("abort", abandon);
    }
  }
}
