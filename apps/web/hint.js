// The hint in a game: a move, its result and its reasons.

import { isUsual } from "./rules.js";
import { BUDGET, within } from "./thinker.js";
import { guessOf, landingOf, resultOf } from "./words.js";

/** @typedef {import("./claimeven/index.js").Reason} Reason */

/** @param {Reason} reason */
const isSequence = ({ kind }) => kind === "forcing_sequence";

/** Numbered rings for a forced line, and plain ones for the cells that decide. Of two marks on a cell, the first shows.
 * @param {import("./claimeven/index.js").Position} position Before the move.
 * @param {number} column @param {Reason[]} reasons @returns {import("./board-view.js").Mark[]} */
function marksOf(position, column, reasons) {
  const stones = reasons.find(isSequence)?.cells ?? [{ column, row: position.heights[column] }];
  const numbered = stones.map((cell, index) => ({
    ...cell,
    player: index % 2 === 0 ? position.toMove : 3 - position.toMove,
    label: stones.length > 1 ? String(index + 1) : "",
  }));
  return [...numbered, ...reasons.flatMap((reason) => (isSequence(reason) ? [] : reason.cells))];
}

/** " It blocks a4.", or nothing.
 * @param {Reason[]} reasons */
const because = (reasons) => reasons.map(({ text }, index) => ` It ${index > 0 ? "also " : ""}${text}.`).join("");

/** A best move nearest the centre, or the likeliest where there is no proof in time.
 * @param {import("./claimeven/index.js").WorkerSolver} solver
 * @param {import("./rules.js").Rules} rules @param {number[]} moves */
async function advise(solver, rules, moves) {
  const options = within(rules, BUDGET.move / 2);
  const found = await solver.search(moves, { ...options, estimate: true });
  const offCentre = (/** @type {number} */ column) => Math.abs(2 * column + 1 - rules.columns);
  const [best] = found.bestMoves.sort((a, b) => offCentre(a) - offCentre(b));
  const bounds = found.moves[best];
  if (bounds) {
    const result = resultOf(bounds, found.movesToEnd[best]);
    return { column: best, words: bounds.upper < 0 ? `holds out longest, and ${result}` : result };
  }
  const { column, proven, moveScore } = await solver.chooseMove(moves, { ...options, resistance: "longest" });
  if (proven) return { column, words: resultOf(moveScore) };
  const estimate = found.estimates[column];
  return { column, words: `looks best, but that is unproven${estimate === null ? "" : `: ${guessOf(estimate)}`}` };
}

/** @param {import("./claimeven/index.js").Claimeven} claimeven @param {import("./table.js").Table} table */
export function giveHint(claimeven, table) {
  const { rules, moves, open, marks } = table.scene;
  if (!open || marks) return;
  table.amend({ hint: isUsual(rules) ? "" : "Thinking…", marks: [] });
  const position = table.positionOf();
  table.ask((solver) => advise(solver, rules, moves), ({ column, words }) => {
    const reasons = claimeven.explain(moves, column, { rules });
    table.amend({ hint: `${landingOf(position, column)} ${words}.${because(reasons)}`, tone: "good", marks: marksOf(position, column, reasons) });
    table.board.aim(column);
  });
}
