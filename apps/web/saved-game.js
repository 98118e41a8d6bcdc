// The stored forms of a game. docs/web.md gives them.

import { Game, TOP_LEVEL } from "./game.js";
import { USUAL } from "./rules.js";

/** @typedef {import("./claimeven/index.js").Claimeven} Claimeven */

const VERSION = 1;
const LAST_SINGLE_VERSION = 2;
const LAST_DATE = 8.64e15;

/** @param {unknown} value @param {number} least @param {number} most */
const isWhole = (value, least, most) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

/** @param {unknown} value */
export const isFlag = (value) => typeof value === "boolean";

/** @param {unknown} value */
export const isLevel = (value) => isWhole(value, 1, TOP_LEVEL);

/** @param {any} value */
export const isMode = (value) => ["first", "second", "two"].includes(value);

/** @param {any} value */
const isOnline = (value) => (value?.opponent === null || typeof value?.opponent === "string") && [1, 2, null].includes(value.winner);

/** @param {boolean[]} conditions */
function check(...conditions) {
  if (conditions.includes(false)) throw new TypeError("a field is missing or out of range");
}

/** @param {string} text @param {number} latest */
function parse(text, latest) {
  const saved = JSON.parse(text);
  if (saved.version > latest) throw new RangeError("it is from a newer version of this page");
  check(isWhole(saved.version, 1, latest));
  return saved;
}

/** What every form has.
 * @param {Claimeven} claimeven @param {any} saved */
function playIn(claimeven, { rules: { columns, rows, connect }, moves, ply, mode, level, seed }) {
  const rules = { columns, rows, connect };
  const line = claimeven.parseMoves(moves, { rules });
  check(typeof moves === "string", Number.isInteger(connect), isWhole(ply, 0, line.length), isMode(mode), isLevel(level), isWhole(seed, 0, 2 ** 32 - 1));
  return { rules, line, ply, mode, level, seed };
}

/** A game of the history. Throws if the text holds none.
 * @param {Claimeven} claimeven @param {string} id @param {string} text */
export function readGame(claimeven, id, text) {
  const saved = parse(text, VERSION);
  const { changed, practice, online } = saved;
  check(isWhole(changed, 0, LAST_DATE), isFlag(practice), online === null || isOnline(online));
  return new Game({ id, changed, practice, online, ...playIn(claimeven, saved) });
}

/** @param {Claimeven} claimeven @param {Game} game */
export function writeGame(claimeven, { changed, rules, line, ply, mode, level, seed, practice, online }) {
  const moves = claimeven.formatMoves(line, { rules });
  return JSON.stringify({ version: VERSION, changed, rules, moves, ply, mode, level, seed, practice, online });
}

/** The one game that earlier releases saved, and the settings in it. Throws if the text holds none.
 * @param {Claimeven} claimeven @param {string} text */
export function readSingleGame(claimeven, text) {
  const given = parse(text, LAST_SINGLE_VERSION);
  const saved = given.version === 1 ? { ...given, rules: USUAL, vary: false } : given;
  const { vary, analysis } = saved;
  check(isFlag(vary), isFlag(analysis));
  // Two tabs that read it at once give it the same id.
  const game = new Game({ ...playIn(claimeven, saved), id: `saved-${saved.seed}-${saved.moves}` });
  return { game, settings: { rules: game.rules, mode: game.mode, level: game.level, vary, analysis } };
}
