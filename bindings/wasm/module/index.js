// claimeven for JavaScript. index.d.ts documents it.

import { Call, ClaimevenError, Status } from "./boundary.js";
import * as convert from "./convert.js";
import createCore from "./core.js";
import { startWorker } from "./worker-client.js";

export { ClaimevenError };

async function compile() {
  const url = new URL("core.wasm", import.meta.url);
  if (url.protocol === "file:") {
    // Named indirectly, so that a bundler for the web leaves it alone.
    const files = "node:fs/promises";
    const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ files);
    return WebAssembly.compile(await readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {any} core @param {import("./index.js").SolverOptions} options
 * @returns {import("./index.js").Solver} */
function createSolver(core, { memoryMib = 32, book = true } = {}) {
  const fields = [convert.wholeNumber("memoryMib", memoryMib, 1, 1024), 1, book ? 0 : 1];
  let handle = Call.with(core, (call) => call.create("solver_new", call.struct(6, fields)));
  /** @template T @param {(call: Call) => T} body */
  const use = (body) => {
    if (handle === 0) throw new ClaimevenError("the solver has been freed", Status.badOption);
    return Call.with(core, body);
  };
  return {
    solve: (moves) => use((call) => convert.solve(call, handle, moves)),
    analyze: (moves) => use((call) => convert.analyze(call, handle, moves)),
    chooseMove: (moves, options) => use((call) => convert.chooseMove(call, handle, moves, options)),
    review: (moves) => use((call) => convert.review(call, handle, moves)),
    free() {
      core._claimeven_solver_free(handle);
      handle = 0;
    },
  };
}

/** @param {WebAssembly.Module} [compiled] @returns {Promise<import("./index.js").Claimeven>} */
export async function load(compiled) {
  const module = compiled ?? (await compile());
  /** @type {any} */
  const core = await new Promise((resolve, reject) => {
    /** @param {WebAssembly.Imports} imports @param {Function} done */
    const instantiateWasm = (imports, done) => {
      WebAssembly.instantiate(module, imports).then((instance) => done(instance, module), reject);
      return {};
    };
    createCore({ instantiateWasm }).then(resolve, reject);
  });
  return {
    version: core.UTF8ToString(core._claimeven_version()),
    parseMoves: (text) => Call.with(core, (call) => convert.parseMoves(call, text)),
    position: (moves) => Call.with(core, (call) => convert.position(call, moves)),
    explain: (moves, column) => Call.with(core, (call) => convert.explain(call, moves, column)),
    createSolver: (options) => createSolver(core, options),
    startWorker: (options) => startWorker(module, options),
  };
}
