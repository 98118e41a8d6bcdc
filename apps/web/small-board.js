// A picture of a position, for lists and the guide.

import { discOf, element } from "./dom.js";
import { letterOf } from "./words.js";

/** @param {import("./claimeven/index.js").Position} position @param {string[]} ringed Cells by name, such as "c3". */
export function smallBoard({ rules, grid, winningCells }, ringed = []) {
  const board = element("span", "small-board");
  board.style.setProperty("--across", String(rules.columns));
  grid.forEach((owners, fromTop) => owners.forEach((owner, column) => {
    const row = rules.rows - 1 - fromTop;
    const hole = board.appendChild(element("span"));
    hole.classList.toggle("ringed", ringed.includes(`${letterOf(column)}${row + 1}`));
    hole.classList.toggle("in-line", winningCells.some((cell) => cell.column === column && cell.row === row));
    if (column === 0) hole.dataset.row = String(row + 1);
    if (owner !== 0) hole.append(discOf(owner));
  }));
  return board;
}
