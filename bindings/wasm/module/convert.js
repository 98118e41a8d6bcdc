// The calls of index.d.ts, each from its arguments to the part of a report that it gives.

import { areColumns, columnOf, limitsOf, partOfRules, positionOf, rulesOf, seedOf, wholeNumber } from "./arguments.js";
import { ClaimevenError, Status } from "./boundary.js";

/** @typedef {import("./boundary.js").Call} Call */
/** @typedef {import("./arguments.js").Moves} Moves */
/** @template T @typedef {(call: Call, moves: Moves, options: import("./index.js").ReadOptions) => T} Reader */
/** @template T @typedef {(call: Call, solver: number, moves: Moves, options: Options) => T} Search */
/** @typedef {import("./index.js").SearchOptions & import("./index.js").MoveOptions} Options */

/** @param {Call} call @param {string} size @param {number} connect */
export const parseRules = (call, size, connect) =>
  call.report("_js_parse_rules", call.text(String(size)), partOfRules("connect", connect));

/** @type {Reader<number[]>} */
export function parseMoves(call, moves, options) {
  // As text, they would be counted from 1.
  if (areColumns(moves, options)) throw new ClaimevenError("parseMoves takes text, not columns", Status.malformedText);
  return call.report("_js_moves", positionOf(call, moves, options));
}

/** @type {Reader<import("./index.js").Position>} */
export const position = (call, moves, options) => call.report("_js_position", positionOf(call, moves, options));

/** @type {Reader<string>} */
export const diagram = (call, moves, options) => call.string("_js_diagram", positionOf(call, moves, options));

/** @type {Reader<string>} */
export const formatMoves = (call, moves, options) => call.string("_js_format_moves", positionOf(call, moves, options));

/** @param {Call} call @param {Moves} moves @param {number} column @param {import("./index.js").ReadOptions} options */
export const explain = (call, moves, column, options) =>
  call.report("_js_explain", positionOf(call, moves, options), columnOf("the column", column, options));

/** The first arguments of each search.
 * @type {Search<number[]>} */
const task = (call, solver, moves, options) => [solver, positionOf(call, moves, options), ...limitsOf(options)];

/** @type {Search<number>} */
export const solve = (call, solver, moves, options) => call.run("_js_solve", ...task(call, solver, moves, options));

/** @type {Search<import("./index.js").SearchResult>} */
export const search = (call, solver, moves, options) =>
  call.report("_js_search", ...task(call, solver, moves, options), options.weak ? 1 : 0, options.everyMove ? 1 : 0, options.estimate ? 1 : 0);

/** @type {Search<import("./index.js").Analysis>} */
export function analyze(call, solver, moves, options) {
  const { score, scores, columns, bestMoves, resultKeepingMoves, bestLine } = call.report("_js_analyze", ...task(call, solver, moves, options));
  const movesToEnd = Array(scores.length).fill(null);
  for (const move of columns) movesToEnd[move.column] = move.movesToEnd;
  return { score, scores, movesToEnd, bestMoves, resultKeepingMoves, bestLine };
}

/** @type {Search<number[]>} */
export const bestLine = (call, solver, moves, options) => call.report("_js_best_line", ...task(call, solver, moves, options));

/** @type {Search<import("./index.js").MoveChoice>} */
export function chooseMove(call, solver, moves, options) {
  const { level = 10, seed = 0, resistance = "traps", vary } = options;
  const asked = [wholeNumber("level", level, 1, 10), seedOf(seed), ["traps", "longest"].indexOf(resistance), vary ? 1 : 0];
  const { column, proven, score, moveScore } = call.report("_js_choose_move", ...task(call, solver, moves, options), ...asked);
  return { column, proven, score, moveScore };
}

/** @type {Search<import("./index.js").Review<null>>} */
export function review(call, solver, game, options) {
  /** @type {{moves: any[], [key: string]: any}} */
  const { moves, complete, turningPoint, first, second } = call.report("_js_review", ...task(call, solver, game, options));
  return {
    moves: moves.map(({ number, player, row, ...move }) => move),
    complete,
    turningPoint,
    verdicts: [first, second].map((own) => ({ best: own.best, inaccuracy: own.inaccuracies, mistake: own.mistakes, blunder: own.blunders })),
    players: [first, second].map(({ unproven, likelyMistakes, atStake, accuracy, accuracyAtStake }) => ({ unproven, likelyMistakes, atStake, accuracy, accuracyAtStake })),
  };
}

/** @param {Call} call @param {number} solver @param {Moves} moves @param {number} column
 * @param {import("./index.js").LessonOptions} options @returns {import("./index.js").Lesson} */
export function lesson(call, solver, moves, column, options) {
  const { names = ["X", "O"] } = options;
  if (!Array.isArray(names) || names.length !== 2) throw new ClaimevenError('names are two, as in ["X", "O"]', Status.badOption);
  const asked = [columnOf("the column", column, options), ...names.map((name) => call.text(String(name)))];
  return call.report("_js_lesson", ...task(call, solver, moves, options), ...asked);
}

/** @param {Call} call @param {number} solver @param {import("./index.js").PuzzleOptions} options
 * @returns {import("./index.js").Puzzle[]} */
export function puzzles(call, solver, options) {
  const { count = 1, kind = "win", winsIn, seed = 0 } = options;
  const asked = [
    wholeNumber("count", count, 0, 2 ** 31 - 1),
    ["win", "save"].indexOf(kind),
    winsIn === undefined ? 0 : wholeNumber("winsIn", winsIn, 1, 2 ** 31 - 1),
    seedOf(seed),
  ];
  /** @type {any[]} */
  const found = call.report("_js_puzzles", solver, ...rulesOf(options), ...limitsOf(options), ...asked);
  return found.map(({ position, toMove, rules, ...puzzle }) => puzzle);
}
