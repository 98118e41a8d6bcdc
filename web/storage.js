// The saved game. docs/web.md gives its format.

import { asDigits, Game } from "./game.js";

const KEY = "claimeven.game";
const VERSION = 1;

/** @param {unknown} value @param {number} least @param {number} most */
const isWhole = (value, least, most) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

/** @param {string} text @param {import("./claimeven/index.js").Claimeven} rules */
function read(text, rules) {
  const saved = JSON.parse(text);
  if (saved.version > VERSION) throw new RangeError("it is from a newer version of this page");
  const { moves, ply, mode, level, analysis, seed } = saved;
  const line = rules.parseMoves(moves);
  const sound =
    saved.version === VERSION &&
    isWhole(ply, 0, line.length) &&
    ["first", "second", "two"].includes(mode) &&
    isWhole(level, 1, 10) &&
    typeof analysis === "boolean" &&
    isWhole(seed, 0, 2 ** 32 - 1);
  if (!sound) throw new TypeError("a field is missing or out of range");
  return Object.assign(new Game(), { line, ply, mode, level, analysis, seed });
}

/** The saved game, or a new one and what went wrong.
 * @param {import("./claimeven/index.js").Claimeven} rules */
export function restore(rules) {
  /** @type {string | null} */
  let text = null;
  try {
    text = localStorage.getItem(KEY);
    return { game: text === null ? new Game() : read(text, rules), problem: "" };
  } catch (error) {
    if (text === null) return { game: new Game(), problem: "This browser does not let the page save games." };
    // The next move would overwrite it.
    store(`${KEY}.unreadable`, text);
    const cause = error instanceof RangeError ? error.message : "it is damaged";
    return { game: new Game(), problem: `The saved game could not be opened, as ${cause}.` };
  }
}

/** @param {string} key @param {string} text */
function store(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Whether the game was saved. @param {Game} game */
export function save({ line, ply, mode, level, analysis, seed }) {
  return store(KEY, JSON.stringify({ version: VERSION, moves: asDigits(line), ply, mode, level, analysis, seed }));
}
