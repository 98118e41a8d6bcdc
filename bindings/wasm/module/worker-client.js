// The caller's end of a solver in a Web Worker.

import { ClaimevenError } from "./boundary.js";

/** @param {WebAssembly.Module} module @param {import("./index.js").SolverOptions} [options]
 * @returns {Promise<import("./index.js").WorkerSolver>} */
export async function startWorker(module, options) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** Answers come in the order of the calls.
   * @type {{resolve: Function, reject: Function}[]} */
  const waiting = [];
  /** @type {Error | null} */
  let ended = null;

  /** @param {string} cause */
  const end = (cause) => {
    worker.terminate();
    ended = new Error(cause);
    for (const { reject } of waiting.splice(0)) reject(ended);
  };
  worker.onerror = (event) => end(`the solver's worker failed: ${event.message ?? "it did not load"}`);
  worker.onmessage = ({ data: { result, error } }) => {
    const caller = waiting.shift();
    if (!error) caller?.resolve(result);
    else caller?.reject(error.status ? new ClaimevenError(error.message, error.status, error.move, error.remedy) : new Error(error.message));
  };

  /** @param {string} method @returns {(...values: unknown[]) => Promise<any>} */
  const remote = (method) => (...values) =>
    new Promise((resolve, reject) => {
      if (ended) throw ended;
      worker.postMessage({ method, values });
      waiting.push({ resolve, reject });
    });

  try {
    await remote("start")(module, options);
  } catch (error) {
    worker.terminate();
    throw error;
  }
  return {
    solve: remote("solve"),
    search: remote("search"),
    analyze: remote("analyze"),
    bestLine: remote("bestLine"),
    chooseMove: remote("chooseMove"),
    review: remote("review"),
    lesson: remote("lesson"),
    puzzles: remote("puzzles"),
    free: () => end("the solver has been freed"),
  };
}
