// How the page names players, cells and results.

/** @typedef {import("./claimeven/index.js").Bounds} Bounds */

/** @param {number} player */
export const colourOf = (player) => (player === 1 ? "Yellow" : "Blue");

/** @param {number} column */
export const letterOf = (column) => "abcdefghijklmnop"[column];

/** The cell in which a move lands.
 * @param {import("./claimeven/index.js").Position} position @param {number} column */
export const landingOf = (position, column) => `${letterOf(column)}${position.heights[column] + 1}`;

/** "Blue played d2. ", or nothing on the empty board.
 * @param {import("./claimeven/index.js").Position} position @param {number[]} moves */
export function lastMoveOf(position, moves) {
  const column = moves.at(-1);
  return column === undefined ? "" : `${colourOf(3 - position.toMove)} played ${letterOf(column)}${position.heights[column]}. `;
}

/** @param {number | null} winner */
export const resultOfGame = (winner) => (winner === null ? "It’s a draw: the board is full." : `${colourOf(winner)} wins!`);

/** @param {number | null} winner @param {number | null} own The reader's side, if they have one. */
export function headlineOf(winner, own) {
  if (winner === null) return "A draw";
  return own === null ? `${colourOf(winner)} won` : winner === own ? "You won" : "You lost";
}

/** @param {import("./game.js").Game} game */
export function playersOf({ own, level, online, practice }) {
  if (own === null) return "Two people";
  const opponent = online ? `${online.opponent ?? "Anonymous"}, online` : `level ${level}`;
  return `${practice ? "Practice as" : "You are"} ${colourOf(own).toLowerCase()}, against ${opponent}`;
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} score */
const signed = (score) => (score === 0 ? "0" : `${score > 0 ? "+" : "−"}${Math.abs(score)}`);

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {number} estimate */
export const guessOf = (estimate) => `at a guess, its chances are ${percent(estimate)}`;

/** @param {Bounds} bounds */
const rangeOf = ({ lower, upper }) => (lower === upper ? signed(lower) : `from ${signed(lower)} to ${signed(upper)}`);

/** Empty while the bounds leave it open.
 * @param {Bounds} bounds */
export function outcomeOf({ lower, upper }) {
  if (Math.sign(lower) !== Math.sign(upper)) return "";
  return /** @type {const} */ (["loss", "draw", "win"])[Math.sign(lower) + 1];
}

/** What a move does, as far as it is proven: "wins in 5", or "is unproven, with a score from −3 to +8".
 * @param {Bounds} bounds @param {number | null} [movesToEnd] */
export function resultOf(bounds, movesToEnd = null) {
  const verb = { win: "wins", draw: "draws", loss: "loses", "": "is unproven" }[outcomeOf(bounds)];
  if (bounds.lower !== bounds.upper) return `${verb}, with a score ${rangeOf(bounds)}`;
  return movesToEnd === null || bounds.lower === 0 ? verb : `${verb} in ${movesToEnd}`;
}
