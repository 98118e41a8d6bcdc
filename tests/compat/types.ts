// Compiles only if today's declarations can stand in for each release's.

import type * as V1 from "./0.1.0/index.js";
import type * as V2 from "./0.2.0/index.js";
import type * as New from "../../bindings/wasm/module/index.js";

declare const today: typeof New;
export const modules: [typeof V1, typeof V2] = [today, today];

/** What programs are given, and may name in their own declarations. */
declare const given: [
  New.Player, New.Cell, New.Position, New.Reason, New.Analysis, New.MoveChoice, New.Verdict,
  New.MoveReview, New.Review, New.Solver, New.WorkerSolver, New.Claimeven,
  New.Bounds, New.SearchResult, New.Severity, New.PlayerReview, New.Puzzle, New.Review<null>,
];
export const results1: [
  V1.Player, V1.Cell, V1.Position, V1.Reason, V1.Analysis, V1.MoveChoice, V1.Verdict,
  V1.MoveReview, V1.Review, V1.Solver, V1.WorkerSolver, V1.Claimeven, ...unknown[],
] = given;
export const results2: [
  V2.Player, V2.Cell, V2.Position, V2.Reason, V2.Analysis, V2.MoveChoice, V2.Verdict,
  V2.MoveReview, V2.Review, V2.Solver, V2.WorkerSolver, V2.Claimeven,
  V2.Bounds, V2.SearchResult, V2.Severity, V2.PlayerReview, V2.Puzzle, V2.Review<null>,
] = given;

/** What they pass. */
declare const passed1: [V1.Moves, Required<V1.MoveOptions>, Required<V1.SolverOptions>];
export const inputs1: [
  New.Moves,
  Pick<New.MoveOptions, keyof V1.MoveOptions>,
  Pick<New.SolverOptions, keyof V1.SolverOptions>,
] = passed1;
declare const passed2: [
  V2.Cells, V2.Layout, V2.Rules, Required<V2.MoveOptions>, Required<V2.SearchOptions>,
  Required<V2.PuzzleOptions>, Required<V2.SolverOptions>,
];
export const inputs2: [
  New.Cells, New.Layout, New.Rules,
  Pick<New.MoveOptions, keyof V2.MoveOptions>,
  Pick<New.SearchOptions, keyof V2.SearchOptions>,
  Pick<New.PuzzleOptions, keyof V2.PuzzleOptions>,
  Pick<New.SolverOptions, keyof V2.SolverOptions>,
] = passed2;
