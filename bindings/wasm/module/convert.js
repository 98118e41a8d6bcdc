// The calls of index.d.ts, each from its arguments through claimeven.h to its value.

import { columnOf, columnsOfLine, gameOf, limitsOf, partOfRules, positionOf, rulesOf, seedOf, wholeNumber } from "./arguments.js";
import { ClaimevenError, Status } from "./boundary.js";

/** @typedef {import("./boundary.js").Call} Call */
/** @typedef {import("./boundary.js").Struct} Struct */
/** @typedef {import("./arguments.js").Moves} Moves */
/** @typedef {import("./index.js").ReadOptions} ReadOptions */
/** @typedef {ReadOptions & import("./index.js").Limits} LimitedOptions */

const NO_SCORE = -1000;
const VERDICTS = /** @type {const} */ (["best", "inaccuracy", "mistake", "blunder"]);
const SEVERITIES = /** @type {const} */ (["none", "minor", "major", "critical"]);
const PUZZLE_KINDS = /** @type {const} */ (["win", "save"]);
const About = { move: 0, bestLine: 1, refutation: 2 };

/** @param {number} bits */
function columnsIn(bits) {
  const columns = [];
  for (let column = 0; bits >>> column !== 0; column += 1) if ((bits >>> column) & 1) columns.push(column);
  return columns;
}

/** @template T @param {ReadOptions} options @param {(column: number) => T} valueOf */
const byColumn = ({ rules }, valueOf) => Array.from({ length: rules?.columns ?? 7 }, (_, column) => valueOf(column));

/** @param {Struct} struct @param {string} field */
const lineIn = (struct, field) => columnsOfLine(struct.inner(field, "board_line"));

/** @param {Struct} struct */
const boundsIn = (struct, prefix = "") => ({ lower: struct.int(`${prefix}lower`), upper: struct.int(`${prefix}upper`) });

/** @param {Struct} struct @param {string} field */
function cellsIn(struct, field) {
  const cells = struct.inner(field, "cells");
  const [columns, rows] = ["columns", "rows"].map((name) => cells.list(name, cells.int("count")));
  return columns.map((column, index) => ({ column, row: rows[index] }));
}

/** Each reason that claimeven_NAME gives.
 * @param {Call} call @param {string} name @param {number[]} values @returns {import("./index.js").Reason[]} */
const reasonsOf = (call, name, ...values) =>
  call.fillEach("board_reason", name, ...values).map((reason) => ({
    kind: reason.text("name"),
    cells: cellsIn(reason, "cells"),
    text: reason.text("text"),
    line: cellsIn(reason, "line"),
  }));

/** @param {Struct} struct */
const rulesIn = (struct) => ({ columns: struct.int("columns"), rows: struct.int("rows"), connect: struct.int("connect") });

/** @param {Call} call @param {string} size @param {number} connect */
export const parseRules = (call, size, connect) =>
  rulesIn(call.fill("rules", "rules_from_text", call.text(String(size)), partOfRules("connect", connect)));

/** @param {Call} call @param {Moves} moves @param {ReadOptions} options @returns {import("./index.js").Position} */
export function position(call, moves, options) {
  const info = call.fill("board_info", "board_get_info", positionOf(call, moves, options));
  const [columns, rows, result] = [info.int("columns"), info.int("rows"), info.int("result")];
  const cells = /** @type {(0 | 1 | 2)[]} */ (info.list("grid", columns * rows));
  return {
    rules: rulesIn(info),
    ply: info.int("ply"),
    toMove: info.int("to_move") === 1 ? 1 : 2,
    isOver: result !== 0,
    winner: result === 1 || result === 2 ? result : null,
    legalMoves: columnsIn(info.int("legal_moves")),
    heights: info.list("heights", columns),
    grid: Array.from({ length: rows }, (_, line) => cells.slice(columns * line, columns * (line + 1))),
    winningCells: info
      .list("winning", columns * rows)
      .flatMap((won, index) => (won ? [{ column: index % columns, row: rows - 1 - Math.floor(index / columns) }] : [])),
    first: info.text("first") || null,
  };
}

/** @param {Call} call @param {Moves} moves @param {ReadOptions} options */
export const diagram = (call, moves, options) =>
  call.fill("text", "board_get_diagram", positionOf(call, moves, options)).text("text");

/** @param {Call} call @param {Moves} moves @param {ReadOptions} options */
export const formatMoves = (call, moves, options) =>
  call.fill("text", "board_format_moves", ...gameOf(call, moves, options)).text("text");

/** @param {Call} call @param {Moves} moves @param {number} column @param {ReadOptions} options */
export const explain = (call, moves, column, options) =>
  reasonsOf(call, "board_explain", positionOf(call, moves, options), columnOf("the column", column, options));

/** @param {Call} call @param {number} solver @param {Moves} moves @param {LimitedOptions} options */
export function solve(call, solver, moves, options) {
  const solution = call.fill("solution", "solve", solver, positionOf(call, moves, options), limitsOf(call, options));
  if (!solution.int("complete")) throw new ClaimevenError("a limit stopped the work", Status.stopped);
  return solution.int("lower");
}

/** @param {Call} call @param {number} solver @param {Moves} moves
 * @param {import("./index.js").SearchOptions} options @returns {import("./index.js").SearchResult} */
export function search(call, solver, moves, options) {
  const asked = call.struct("search_options", { weak: options.weak ? 1 : 0, every_move: options.everyMove ? 1 : 0 });
  const handle = positionOf(call, moves, options);
  const result = call.fill("search_result", "search", solver, handle, asked.address, limitsOf(call, options));
  const [lower, upper, toEnd] = ["move_lower", "move_upper", "moves_to_end"].map((field) => result.list(field));
  return {
    score: boundsIn(result),
    moves: byColumn(options, (column) => (lower[column] === NO_SCORE ? null : { lower: lower[column], upper: upper[column] })),
    movesToEnd: byColumn(options, (column) => toEnd[column] || null),
    complete: result.int("complete") !== 0,
    nodes: result.count("nodes"),
  };
}

/** @param {Call} call @param {number} solver @param {Moves} moves @param {LimitedOptions} options
 * @returns {import("./index.js").Analysis} */
export function analyze(call, solver, moves, options) {
  const handle = positionOf(call, moves, options);
  const analysis = call.fill("board_analysis", "board_analyze", solver, handle, limitsOf(call, options));
  const scores = analysis.list("scores");
  /** @param {number[]} values */
  const ofLegalMoves = (values) => byColumn(options, (column) => (scores[column] === NO_SCORE ? null : values[column]));
  return {
    score: analysis.int("score"),
    scores: ofLegalMoves(scores),
    movesToEnd: ofLegalMoves(analysis.list("moves_to_end")),
    bestMoves: columnsIn(analysis.int("best_moves")),
    resultKeepingMoves: columnsIn(analysis.int("result_keeping_moves")),
    bestLine: lineIn(analysis, "best_line"),
  };
}

/** @param {Call} call @param {number} solver @param {Moves} moves @param {LimitedOptions} options */
export const bestLine = (call, solver, moves, options) =>
  columnsOfLine(call.fill("board_line", "best_line", solver, positionOf(call, moves, options), limitsOf(call, options)));

/** @param {Call} call @param {number} solver @param {Moves} moves
 * @param {import("./index.js").MoveOptions} options @returns {import("./index.js").MoveChoice} */
export function chooseMove(call, solver, moves, options) {
  const { level = 10, seed = 0, resistance = "traps" } = options;
  const asked = call.struct("move_options", {
    level: wholeNumber("level", level, 1, 10),
    seed: seedOf(seed),
    resistance: ["traps", "longest"].indexOf(resistance),
    vary: options.vary ? 1 : 0,
  });
  const limits = limitsOf(call, options);
  const move = call.fill("move", "choose_move", solver, positionOf(call, moves, options), asked.address, limits);
  return {
    column: move.int("column"),
    proven: move.int("proven") !== 0,
    score: boundsIn(move),
    moveScore: boundsIn(move, "move_"),
  };
}

/** @param {Call} call @param {number} review @param {number} index
 * @returns {import("./index.js").MoveReview<null>} */
function moveReview(call, review, index) {
  const move = call.fill("board_move_review", "board_review_get_move", review, index);
  const [scoreBounds, bestScoreBounds] = [boundsIn(move), boundsIn(move, "best_")];
  /** @param {import("./index.js").Bounds} bounds */
  const exact = ({ lower, upper }) => (lower === upper ? lower : null);
  return {
    column: move.int("column"),
    score: exact(scoreBounds),
    bestScore: exact(bestScoreBounds),
    scoreBounds,
    bestScoreBounds,
    verdict: VERDICTS[move.int("verdict")] ?? null,
    severity: SEVERITIES[move.int("severity")] ?? null,
    atStake: [false, true][move.int("at_stake")] ?? null,
    reasons: reasonsOf(call, "review_get_reason", review, index, About.move),
    betterMoves: columnsIn(move.int("better_moves")),
    bestLine: lineIn(move, "best_line"),
    bestLineReasons: reasonsOf(call, "review_get_reason", review, index, About.bestLine),
    refutation: lineIn(move, "refutation"),
    refutationReasons: reasonsOf(call, "review_get_reason", review, index, About.refutation),
  };
}

/** @param {Call} call @param {number} solver @param {Moves} moves @param {LimitedOptions} options
 * @returns {import("./index.js").Review<null>} */
export function review(call, solver, moves, options) {
  const game = gameOf(call, moves, options);
  const handle = call.own("review_free", call.create("board_review_game", solver, ...game, limitsOf(call, options)));
  const summary = call.fill("review_summary", "review_get_summary", handle);
  const counts = summary.list("verdicts");
  /** @param {string} field @param {number} side */
  const share = (field, side) => (summary.double(field, side) < 0 ? null : summary.double(field, side));
  return {
    moves: Array.from({ length: summary.int("moves") }, (_, index) => moveReview(call, handle, index)),
    complete: summary.int("complete") !== 0,
    turningPoint: summary.int("turning_point") < 0 ? null : summary.int("turning_point"),
    verdicts: [counts.slice(0, 4), counts.slice(4)].map(([best, inaccuracy, mistake, blunder]) => ({
      best, inaccuracy, mistake, blunder,
    })),
    players: [0, 1].map((side) => ({
      unproven: summary.list("unproven")[side],
      atStake: summary.list("at_stake")[side],
      accuracy: share("accuracy", side),
      accuracyAtStake: share("accuracy_at_stake", side),
    })),
  };
}

/** @param {Call} call @param {number} solver @param {import("./index.js").PuzzleOptions} options
 * @returns {import("./index.js").Puzzle[]} */
export function puzzles(call, solver, options) {
  const { count = 1, kind = "win", winsIn, seed = 0 } = options;
  const asked = call.struct("puzzle_options", {
    count: wholeNumber("count", count, 0, 2 ** 31 - 1),
    kind: PUZZLE_KINDS.indexOf(kind),
    wins_in: winsIn === undefined ? 0 : wholeNumber("winsIn", winsIn, 1, 2 ** 31 - 1),
    seed: seedOf(seed),
  });
  if (count === 0) return [];
  const made = call.create("puzzles_make", solver, rulesOf(call, options), asked.address, limitsOf(call, options));
  return call.fillEach("puzzle", "puzzles_get", call.own("puzzles_free", made)).map((puzzle, index) => ({
    moves: lineIn(puzzle, "moves"),
    kind: PUZZLE_KINDS[puzzle.int("kind")],
    column: puzzle.int("column"),
    score: puzzle.int("score"),
    winsIn: puzzle.int("wins_in"),
    line: lineIn(puzzle, "line"),
    theme: puzzle.text("theme"),
    difficulty: puzzle.int("difficulty"),
    reasons: reasonsOf(call, "puzzles_get_reason", made, index),
  }));
}
