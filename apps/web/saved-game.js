// The saved game. docs/web.md gives its format.

import { store } from "./dom.js";
import { Game } from "./game.js";
import { USUAL } from "./rules.js";

/** @typedef {import("./claimeven/index.js").Claimeven} Claimeven */

const KEY = "claimeven.game";
const VERSION = 2;

/** @param {unknown} value @param {number} least @param {number} most */
const isWhole = (value, least, most) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

/** @param {string} text @param {Claimeven} claimeven */
function read(text, claimeven) {
  const saved = JSON.parse(text);
  if (saved.version > VERSION) throw new RangeError("it is from a newer version of this page");
  const { version, moves, ply, mode, level, analysis, seed } = saved;
  const { rules: { columns, rows, connect }, vary } = version === 1 ? { rules: USUAL, vary: false } : saved;
  const rules = { columns, rows, connect };
  const line = claimeven.parseMoves(moves, { rules });
  const sound =
    isWhole(version, 1, VERSION) &&
    Object.values(rules).every(Number.isInteger) &&
    isWhole(ply, 0, line.length) &&
    ["first", "second", "two"].includes(mode) &&
    isWhole(level, 1, 10) &&
    typeof analysis === "boolean" &&
    typeof vary === "boolean" &&
    isWhole(seed, 0, 2 ** 32 - 1);
  if (!sound) throw new TypeError("a field is missing or out of range");
  return Object.assign(new Game(), { rules, line, ply, mode, level, vary, analysis, seed });
}

/** The saved game, or a new one and what went wrong.
 * @param {Claimeven} claimeven */
export function restore(claimeven) {
  /** @type {string | null} */
  let text = null;
  try {
    text = localStorage.getItem(KEY);
    return { game: text === null ? new Game() : read(text, claimeven), problem: "" };
  } catch (error) {
    if (text === null) return { game: new Game(), problem: "This browser does not let the page save games." };
    // The next move would overwrite it.
    store(`${KEY}.unreadable`, text);
    const cause = error instanceof RangeError ? error.message : "it is damaged";
    return { game: new Game(), problem: `The saved game could not be opened, as ${cause}.` };
  }
}

/** Whether the game was saved.
 * @param {Claimeven} claimeven @param {Game} game */
export function save(claimeven, { rules, line, ply, mode, level, vary, analysis, seed }) {
  const moves = claimeven.formatMoves(line, { rules });
  return store(KEY, JSON.stringify({ version: VERSION, rules, vary, moves, ply, mode, level, analysis, seed }));
}
