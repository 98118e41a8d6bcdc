// From the arguments of index.d.ts to those of claimeven.h.

import { ClaimevenError, Status } from "./boundary.js";

/** @typedef {import("./boundary.js").Call} Call */
/** @typedef {import("./index.js").Moves | import("./index.js").Cells} Moves */
/** @typedef {import("./index.js").ReadOptions} ReadOptions */

const RULES_KEYS = ["columns", "rows", "connect"];

/** @param {number} value @param {number} least @param {number} most */
const isWithin = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

/** @param {string} name @param {number} value @param {number} least @param {number} most */
export function wholeNumber(name, value, least, most, status = Status.badOption, move = 0) {
  if (isWithin(value, least, most)) return value;
  throw new ClaimevenError(`${name} must be a whole number from ${least} to ${most}, not ${value}`, status, move);
}

/** @param {number} seed */
export const seedOf = (seed) => wholeNumber("seed", seed, 0, Number.MAX_SAFE_INTEGER);

/** C checks the limits, but would take 0 for the default.
 * @param {string} name @param {number} value */
export function partOfRules(name, value) {
  if (isWithin(value, 1, 2 ** 31 - 1)) return value;
  throw new ClaimevenError(`${name} must be a positive whole number, not ${JSON.stringify(value)}`, Status.badRules);
}

/** A misplaced or misspelt key is refused, since it would give the score on another board.
 * @param {Call} call @param {ReadOptions} options */
export function rulesOf(call, options) {
  const { rules } = options;
  if (rules == null && !RULES_KEYS.some((key) => key in options)) return 0;
  if (rules?.columns === undefined || Object.keys(rules).some((key) => !RULES_KEYS.includes(key))) {
    throw new ClaimevenError("rules are given as { rules: { columns: 9, rows: 7, connect: 4 } }", Status.badRules);
  }
  return call.struct("rules", {
    columns: partOfRules("columns", rules.columns),
    rows: partOfRules("rows", rules.rows),
    connect: partOfRules("connect", rules.connect ?? 4),
  }).address;
}

/** @param {Call} call @param {import("./index.js").Limits} limits */
export function limitsOf(call, { milliseconds, nodes }) {
  if (milliseconds === undefined && nodes === undefined) return 0;
  // C takes 0 for no limit.
  /** @param {string} name @param {number | undefined} value @param {number} most */
  const limit = (name, value, most) => (value === undefined ? 0 : Math.max(1, wholeNumber(name, Math.floor(value), 0, most)));
  return call.struct("limits", {
    milliseconds: limit("milliseconds", milliseconds, 2 ** 32 - 1),
    nodes: limit("nodes", nodes, Number.MAX_SAFE_INTEGER),
  }).address;
}

/** @param {Call} call @param {ReadOptions} options */
const readOptionsOf = (call, { zeroBased, first, layout, observer }) =>
  call.struct("read_options", {
    zero_based: zeroBased ? 1 : 0,
    observer: observer === undefined ? 0 : wholeNumber("observer", observer, 1, 2),
    first: first == null ? 0 : call.text(String(first)),
    layout: layout == null ? 0 : call.text(String(layout)),
  }).address;

/** @param {unknown} value @returns {value is Iterable<unknown>} */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/** Whether these are columns, and not for the library's reader.
 * @param {Moves} moves @param {ReadOptions} options @returns {moves is readonly number[]} */
const areColumns = (moves, { layout }) => Array.isArray(moves) && layout == null && !isList(moves[0]);

/** The first three arguments of a function that reads text. Cells go as text too, so that the
 * reader sees their shape.
 * @param {Call} call @param {Moves} moves @param {ReadOptions} options */
function textOf(call, moves, options) {
  if (typeof moves !== "string" && !Array.isArray(moves) && !(isList(moves) && options.layout != null)) {
    throw new ClaimevenError("moves are text, or an array of columns", Status.malformedText);
  }
  /** @param {string} _ @param {unknown} value */
  const plain = (_, value) => (isList(value) ? [...value] : typeof value === "boolean" ? Number(value) : value);
  if (typeof moves === "string") return [rulesOf(call, options), call.text(moves), readOptionsOf(call, options)];
  // Without a layout, the reader would take [[3, 3]] for moves that count from 1.
  const asCells = { ...options, layout: options.layout ?? "grid" };
  return [rulesOf(call, options), call.text(JSON.stringify(moves, plain)), readOptionsOf(call, asCells)];
}

/** @param {import("./boundary.js").Struct} line */
export const columnsOfLine = (line) => line.list("columns", line.int("length"));

/** @param {Call} call @param {Moves} moves @param {ReadOptions} options */
export function parseMoves(call, moves, options) {
  // As text, they would be counted from 1.
  if (areColumns(moves, options)) throw new ClaimevenError("parseMoves takes text, not columns", Status.malformedText);
  return columnsOfLine(call.fill("board_line", "board_parse_moves", ...textOf(call, moves, options)));
}

/** @param {string} name @param {number} column @param {ReadOptions} options */
export const columnOf = (name, column, { rules }, move = 0) =>
  wholeNumber(name, column, 0, (rules?.columns ?? 7) - 1, Status.noSuchColumn, move);

/** The rules, and the address and number of the columns.
 * @param {Call} call @param {Moves} moves @param {ReadOptions} options */
export function gameOf(call, moves, options) {
  const rules = rulesOf(call, options);
  const { columns: width = 7, rows = 6 } = options.rules ?? {};
  const columns = areColumns(moves, options) ? moves.slice(0, width * rows + 1) : parseMoves(call, moves, options);
  const bad = columns.findIndex((column) => !isWithin(column, 0, width - 1));
  if (bad >= 0) columnOf(`move ${bad + 1}: the column`, columns[bad], options, bad + 1);
  return [rules, call.words(columns), columns.length];
}

/** @param {Call} call @param {Moves} moves @param {ReadOptions} options */
export const positionOf = (call, moves, options) =>
  call.own(
    "position_free",
    areColumns(moves, options)
      ? call.create("board_from_columns", ...gameOf(call, moves, options))
      : call.create("board_from_text", ...textOf(call, moves, options)),
  );
