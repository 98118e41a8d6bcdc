// claimeven for JavaScript. index.d.ts documents it.

import { wholeNumber } from "./arguments.js";
import { Call, ClaimevenError, Status } from "./boundary.js";
import * as convert from "./convert.js";
import createCore from "./core.js";
import { startWorker } from "./worker-client.js";

export { ClaimevenError };

/** @typedef {import("./arguments.js").Moves} Moves */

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

/** A number counts as none, since `games.map(solver.solve)` passes one.
 * @param {unknown} options @returns {any} */
function given(options) {
  if (options == null || typeof options === "number") return {};
  if (typeof options === "object") return options;
  throw new ClaimevenError(`options are an object, not ${JSON.stringify(options)}`, Status.badOption);
}

/** @param {any} wasm @param {import("./index.js").SolverOptions} options
 * @returns {import("./index.js").Solver} */
function createSolver(wasm, options) {
  const { memoryMib = 32, book = true } = options;
  if ("rules" in options) throw new ClaimevenError("a solver takes every board: give rules to each call", Status.badOption);
  wholeNumber("memoryMib", memoryMib, 1, 1024);
  const bytes = book && typeof book === "object" ? new Uint8Array(book) : null;
  let handle = Call.with(wasm, (call) =>
    call.run("_js_new_solver", memoryMib, book && !bytes ? 1 : 0, bytes ? call.bytes(bytes) : 0, bytes?.length ?? 0));
  /** @template T @param {(call: Call) => T} body */
  const use = (body) => {
    if (handle === 0) throw new ClaimevenError("the solver has been freed", Status.badOption);
    return Call.with(wasm, body);
  };
  /** @template T @param {(call: Call, solver: number, moves: Moves, options: any) => T} body
   * @returns {(moves: Moves, options?: unknown) => T} */
  const method = (body) => (moves, asked) => use((call) => body(call, handle, moves, given(asked)));
  return {
    solve: method(convert.solve),
    search: method(convert.search),
    analyze: method(convert.analyze),
    bestLine: method(convert.bestLine),
    chooseMove: method(convert.chooseMove),
    review: /** @type {import("./index.js").Solver["review"]} */ (method(convert.review)),
    lesson: (moves, column, asked) => use((call) => convert.lesson(call, handle, moves, column, given(asked))),
    puzzles: (asked) => use((call) => convert.puzzles(call, handle, given(asked))),
    free() {
      wasm._js_free_solver(handle);
      handle = 0;
    },
  };
}

/** @param {WebAssembly.Module} [compiled] @returns {Promise<import("./index.js").Claimeven>} */
export async function load(compiled) {
  const module = compiled ?? (await compile());
  /** @type {any} */
  const wasm = await new Promise((resolve, reject) => {
    /** @param {WebAssembly.Imports} imports @param {Function} done */
    const instantiateWasm = (imports, done) => {
      WebAssembly.instantiate(module, imports).then((instance) => done(instance, module), reject);
      return {};
    };
    createCore({ instantiateWasm }).then(resolve, reject);
  });
  /** @template T @param {(call: Call, moves: Moves, options: any) => T} body
   * @returns {(moves: Moves, options?: unknown) => T} */
  const method = (body) => (moves, options) => Call.with(wasm, (call) => body(call, moves, given(options)));
  return {
    version: wasm.UTF8ToString(wasm._js_version()),
    parseRules: (size, connect = 4) => Call.with(wasm, (call) => convert.parseRules(call, size, connect)),
    parseMoves: method(convert.parseMoves),
    formatMoves: method(convert.formatMoves),
    position: method(convert.position),
    diagram: method(convert.diagram),
    explain: (moves, column, options) => Call.with(wasm, (call) => convert.explain(call, moves, column, given(options))),
    createSolver: (options) => createSolver(wasm, given(options)),
    startWorker: (options) => startWorker(module, options),
  };
}
