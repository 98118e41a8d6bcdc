// Between the structs of claimeven.h and the values of index.d.ts.

import { ClaimevenError, Status } from "./boundary.js";

/** @typedef {import("./boundary.js").Call} Call */
/** @typedef {import("./index.js").Moves} Moves */

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const CELLS = 42;
const LINE_WORDS = 1 + CELLS;
const NO_SCORE = -1000;
const VERDICTS = /** @type {const} */ (["best", "inaccuracy", "mistake", "blunder"]);
const REASONS = [
  "wins_at_once", "missed_win", "must_block", "missed_block", "double_threat", "under_threat",
  "forcing_sequence", "odd_threat", "even_threat",
];

/** @param {number} bits */
const columnsIn = (bits) => COLUMNS.filter((column) => (bits >> column) & 1);

/** @param {number[]} words @param {number} start */
const lineAt = (words, start) => words.slice(start + 1, start + 1 + words[start]);

/** @param {number} value @param {number} least @param {number} most */
const isWithin = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

/** @param {string} name @param {number} value @param {number} least @param {number} most */
export function wholeNumber(name, value, least, most, status = Status.badOption) {
  if (isWithin(value, least, most)) return value;
  throw new ClaimevenError(`${name} must be a whole number from ${least} to ${most}, not ${value}`, status);
}

/** @param {Call} call @param {string} text */
export function parseMoves(call, text) {
  const line = call.words(LINE_WORDS);
  call.run("parse_moves", call.text(text), line);
  return lineAt(call.read(line, LINE_WORDS), 0);
}

/** The address and number of the columns. @param {Call} call @param {Moves} moves */
function columnsOf(call, moves) {
  if (typeof moves !== "string" && !Array.isArray(moves)) {
    throw new ClaimevenError("moves are text, or an array of columns", Status.malformedText);
  }
  const columns = typeof moves === "string" ? parseMoves(call, moves) : moves.slice(0, CELLS + 1);
  const bad = columns.findIndex((column) => !isWithin(column, 0, 6));
  if (bad >= 0) wholeNumber(`move ${bad + 1}: the column`, columns[bad], 0, 6, Status.noSuchColumn);
  return [call.words(columns.length + 1, columns), columns.length];
}

/** @param {Call} call @param {Moves} moves */
const positionOf = (call, moves) =>
  call.own("position_free", call.create("position_from_columns", ...columnsOf(call, moves)));

/** @param {Call} call @param {Moves} moves @returns {import("./index.js").Position} */
export function position(call, moves) {
  const [ply, toMove, result, legal, ...rest] = call.fill(96, "position_get_info", positionOf(call, moves));
  const cells = /** @type {(0 | 1 | 2)[]} */ (rest.slice(7, 7 + CELLS));
  return {
    ply,
    toMove: toMove === 1 ? 1 : 2,
    isOver: result !== 0,
    winner: result === 1 || result === 2 ? result : null,
    legalMoves: columnsIn(legal),
    heights: rest.slice(0, 7),
    grid: [0, 1, 2, 3, 4, 5].map((line) => cells.slice(7 * line, 7 * line + 7)),
    winningCells: rest
      .slice(7 + CELLS)
      .flatMap((won, index) => (won ? [{ column: index % 7, row: 5 - Math.floor(index / 7) }] : [])),
  };
}

/** @param {Call} call @param {Moves} moves @param {number} column */
export function explain(call, moves, column) {
  const handle = positionOf(call, moves);
  const textAt = 3 + 2 * CELLS;
  const struct = call.struct(textAt + 64);
  wholeNumber("the column", column, 0, 6, Status.noSuchColumn);
  /** @type {import("./index.js").Reason[]} */
  const reasons = [];
  for (;;) {
    try {
      call.run("explain", handle, column, reasons.length, struct);
    } catch (error) {
      if (error instanceof ClaimevenError && error.status === Status.noSuchIndex) return reasons;
      throw error;
    }
    const [, kind, count, ...places] = call.read(struct, textAt);
    reasons.push({
      kind: REASONS[kind - 1],
      cells: places.slice(0, count).map((place, index) => ({ column: place, row: places[CELLS + index] })),
      text: call.readText(struct + 4 * textAt),
    });
  }
}

/** @param {Call} call @param {number} solver @param {Moves} moves */
export const solve = (call, solver, moves) => call.fill(6, "solve", solver, positionOf(call, moves), 0)[1];

/** @param {Call} call @param {number} solver @param {Moves} moves */
export function analyze(call, solver, moves) {
  const [score, ...words] = call.fill(18 + LINE_WORDS, "analyze", solver, positionOf(call, moves), 0);
  /** @param {number} start */
  const byColumn = (start) => COLUMNS.map((column) => (words[column] === NO_SCORE ? null : words[start + column]));
  return {
    score,
    scores: byColumn(0),
    movesToEnd: byColumn(7),
    bestMoves: columnsIn(words[14]),
    resultKeepingMoves: columnsIn(words[15]),
    bestLine: lineAt(words, 16),
  };
}

/** @param {Call} call @param {number} solver @param {Moves} moves
 * @param {import("./index.js").MoveOptions} options */
export function chooseMove(call, solver, moves, { level = 10, seed = 0, milliseconds, resistance = "traps" } = {}) {
  const options = call.struct(6, [
    wholeNumber("level", level, 1, 10),
    wholeNumber("seed", seed, 0, Number.MAX_SAFE_INTEGER) % 2 ** 32,
    Math.floor(seed / 2 ** 32),
    ["traps", "longest"].indexOf(resistance),
  ]);
  const time =
    milliseconds === undefined ? 0 : Math.max(1, wholeNumber("milliseconds", Math.floor(milliseconds), 0, 2 ** 32 - 1));
  const handle = positionOf(call, moves);
  const [column, proven, ...bounds] = call.fill(10, "choose_move", solver, handle, options, call.struct(6, [time]));
  return {
    column,
    proven: proven !== 0,
    score: { lower: bounds[0], upper: bounds[1] },
    moveScore: { lower: bounds[2], upper: bounds[3] },
  };
}

/** @param {Call} call @param {number} solver @param {Moves} moves */
export function review(call, solver, moves) {
  const handle = call.own("review_free", call.create("review_game", solver, ...columnsOf(call, moves), 0));
  const [length, turningPoint, ...counts] = call.fill(11, "review_get_summary", handle);
  return {
    moves: Array.from({ length }, (_, index) => {
      const [column, score, bestScore, verdict, better, ...lines] =
        call.fill(6 + 2 * LINE_WORDS, "review_get_move", handle, index);
      return {
        column,
        score,
        bestScore,
        verdict: VERDICTS[verdict],
        betterMoves: columnsIn(better),
        bestLine: lineAt(lines, 0),
        refutation: lineAt(lines, LINE_WORDS),
      };
    }),
    turningPoint: turningPoint < 0 ? null : turningPoint,
    verdicts: [counts.slice(0, 4), counts.slice(4)].map(([best, inaccuracy, mistake, blunder]) => ({
      best, inaccuracy, mistake, blunder,
    })),
  };
}
