// Compiles only if today's declarations can stand in for the release's.

import type * as Old from "./0.1.0/index.js";
import type * as New from "../../bindings/wasm/module/index.js";

declare const today: typeof New;
export const module: typeof Old = today;

/** What programs are given, and may name in their own declarations. */
declare const given: [
  New.Player, New.Cell, New.Position, New.Reason, New.Analysis, New.MoveChoice, New.Verdict,
  New.MoveReview, New.Review, New.Solver, New.WorkerSolver, New.Claimeven,
];
export const results: [
  Old.Player, Old.Cell, Old.Position, Old.Reason, Old.Analysis, Old.MoveChoice, Old.Verdict,
  Old.MoveReview, Old.Review, Old.Solver, Old.WorkerSolver, Old.Claimeven,
] = given;

/** What they pass. */
declare const passed: [Old.Moves, Required<Old.MoveOptions>, Required<Old.SolverOptions>];
export const inputs: [
  New.Moves,
  Pick<New.MoveOptions, keyof Old.MoveOptions>,
  Pick<New.SolverOptions, keyof Old.SolverOptions>,
] = passed;
