// "Show why": a lesson's line, played out disc by disc.

import { onClicks } from "./dom.js";
import { lastMoveOf, resultOfGame } from "./words.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {{moves: number[], lesson: import("./claimeven/index.js").Lesson}} Proof `moves` lead to the lesson's position. */

/** A long line hurries through its middle, where both sides only fill the board. */
const SLOW_MS = 900;
const QUICK_MS = 400;
const SLOW_PLIES = 3;

/** The parts of a scene that show a lesson.
 * @param {number[]} moves Before its move. @param {Proof["lesson"]} lesson */
export const teaching = (moves, lesson) => ({
  hint: lesson.text,
  marks: lesson.cells,
  proof: lesson.line.length > 1 ? { moves, lesson } : undefined,
});

/** @param {Table} table @param {import("./table.js").Scene} before @param {number} count The discs of the line on the board. */
function showDiscs(table, before, count) {
  const { rules, hint, tone, proof } = before;
  const { moves: start, lesson: { line, cells } } = /** @type {Proof} */ (proof);
  const moves = [...start, ...line.slice(0, count)];
  const position = table.positionOf(moves);
  const status = position.isOver ? resultOfGame(position.winner) : count === 0 ? "From here…" : lastMoveOf(position, moves);
  const player = position.isOver ? position.winner : count === 0 ? position.toMove : 3 - position.toMove;
  table.show({ rules, moves, status, player, subtitle: `With best play: disc ${count} of ${line.length}`, hint, tone, marks: cells, proof, before });
  const slow = count > 0 && (count < SLOW_PLIES || count >= line.length - SLOW_PLIES);
  if (count < line.length) table.after(slow ? SLOW_MS : QUICK_MS, () => showDiscs(table, before, count + 1));
}

/** @param {Table} table */
export function connectPlayback(table) {
  onClicks({ why: () => (table.scene.before ? table.show(table.scene.before) : showDiscs(table, table.scene, 0)) });
}
