// Reasons as marks on the board: numbered discs for a line of play, and rings for the cells that decide.

/** @typedef {import("./claimeven/index.js").Reason} Reason */
/** @typedef {import("./board-view.js").Mark} Mark */

/** @param {Reason} reason */
const isSequence = ({ kind }) => kind.endsWith("forcing_sequence");

/** @param {Reason} reason */
const stonesOf = (reason) => [...reason.line, ...(isSequence(reason) ? reason.cells : [])];

/** @param {Reason[]} reasons @returns {Mark[]} */
export const ringsOf = (reasons) => reasons.flatMap((reason) => (isSequence(reason) ? [] : reason.cells));

/** A move, what its reasons say follows, and the cells that they name. Of two marks on a cell, the first shows.
 * @param {import("./claimeven/index.js").Position} position Before the move.
 * @param {number} column @param {Reason[]} reasons @returns {Mark[]} */
export function marksOf(position, column, reasons) {
  // Two lines would cross, so only one is drawn.
  const stones = reasons.map(stonesOf).find((line) => line.length > 0) ?? [{ column, row: position.heights[column] }];
  const numbered = stones.map((cell, index) => ({
    ...cell,
    player: index % 2 === 0 ? position.toMove : 3 - position.toMove,
    label: stones.length > 1 ? String(index + 1) : "",
  }));
  return [...numbered, ...ringsOf(reasons)];
}
