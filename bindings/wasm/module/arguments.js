// From the arguments of index.d.ts to those of exports.cpp.

import { ClaimevenError, Status } from "./boundary.js";

/** @typedef {import("./boundary.js").Call} Call */
/** @typedef {import("./index.js").Moves | import("./index.js").Cells} Moves */
/** @typedef {import("./index.js").ReadOptions} ReadOptions */

const RULES_KEYS = ["columns", "rows", "connect"];
const USUAL_RULES = [7, 6, 4];

/** @param {number} value @param {number} least @param {number} most */
const isWithin = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

/** @param {string} name @param {number} value @param {number} least @param {number} most */
export function wholeNumber(name, value, least, most, status = Status.badOption, move = 0) {
  if (isWithin(value, least, most)) return value;
  throw new ClaimevenError(`${name} must be a whole number from ${least} to ${most}, not ${value}`, status, move);
}

/** @param {number} seed */
export const seedOf = (seed) => wholeNumber("seed", seed, 0, Number.MAX_SAFE_INTEGER);

/** The library checks the limits, but a fraction or a large number would reach it cut short.
 * @param {string} name @param {number} value */
export function partOfRules(name, value) {
  if (isWithin(value, 1, 2 ** 31 - 1)) return value;
  throw new ClaimevenError(`${name} must be a positive whole number, not ${JSON.stringify(value)}`, Status.badRules);
}

/** A misplaced or misspelt key is refused, since it would give the score on another board.
 * @param {ReadOptions} options */
export function rulesOf(options) {
  const { rules } = options;
  if (rules == null && !RULES_KEYS.some((key) => key in options)) return USUAL_RULES;
  if (rules?.columns === undefined || Object.keys(rules).some((key) => !RULES_KEYS.includes(key))) {
    throw new ClaimevenError("rules are given as { rules: { columns: 9, rows: 7, connect: 4 } }", Status.badRules);
  }
  return [partOfRules("columns", rules.columns), partOfRules("rows", rules.rows), partOfRules("connect", rules.connect ?? 4)];
}

/** The exports take 0 for no limit.
 * @param {string} name @param {number | undefined} value @param {number} most */
const limit = (name, value, most) => (value === undefined ? 0 : Math.max(1, wholeNumber(name, Math.floor(value), 0, most)));

/** @param {import("./index.js").Limits} limits */
export const limitsOf = ({ milliseconds, nodes }) => [
  limit("milliseconds", milliseconds, 2 ** 32 - 1),
  limit("nodes", nodes, Number.MAX_SAFE_INTEGER),
];

/** @param {unknown} value @returns {value is Iterable<unknown>} */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/** Whether these are columns, and not for the library's reader.
 * @param {Moves} moves @param {ReadOptions} options @returns {moves is readonly number[]} */
export const areColumns = (moves, { layout }) => Array.isArray(moves) && layout == null && !isList(moves[0]);

/** @param {boolean | undefined} value */
const flagOf = (value) => (value == null ? -1 : value ? 1 : 0);

/** Cells go as text too, so that the reader sees their shape.
 * @param {Call} call @param {Moves} moves @param {ReadOptions} options */
function read(call, moves, options) {
  const isText = typeof moves === "string";
  const { zeroBased, first, observer, bottomFirst } = options;
  // Without a layout, the reader would try [[3, 3]] as moves.
  const layout = options.layout ?? (isText ? null : "grid");
  if (!isText && !Array.isArray(moves) && !(isList(moves) && options.layout != null)) {
    throw new ClaimevenError("moves are text, or an array of columns", Status.malformedText);
  }
  /** @param {string} _ @param {unknown} value */
  const plain = (_, value) => (isList(value) ? [...value] : typeof value === "boolean" ? Number(value) : value);
  return call.position(
    "_js_read",
    ...rulesOf(options),
    call.text(isText ? moves : JSON.stringify(moves, plain)),
    flagOf(zeroBased),
    first == null ? 0 : call.text(String(first)),
    layout === null ? 0 : call.text(String(layout)),
    observer === undefined ? 0 : wholeNumber("observer", observer, 1, 2),
    flagOf(bottomFirst),
  );
}

/** @param {string} name @param {number} column @param {ReadOptions} options */
export const columnOf = (name, column, { rules }, move = 0) =>
  wholeNumber(name, column, 0, (rules?.columns ?? 7) - 1, Status.noSuchColumn, move);

/** @param {Call} call @param {Moves} moves @param {ReadOptions} options */
export function positionOf(call, moves, options) {
  if (!areColumns(moves, options)) return read(call, moves, options);
  const [width, rows, connect] = rulesOf(options);
  const columns = moves.slice(0, width * rows + 1);
  const bad = columns.findIndex((column) => !isWithin(column, 0, width - 1));
  if (bad >= 0) columnOf(`move ${bad + 1}: the column`, columns[bad], options, bad + 1);
  return call.position("_js_play", width, rows, connect, call.words(columns), columns.length);
}
