// The board: seven buttons, each a column of cells.

import { colourOf, discOf, element, letterOf } from "./dom.js";

/** @typedef {import("./claimeven/index.js").Position} Position */
/** @typedef {import("./claimeven/index.js").Analysis} Analysis */
/** @typedef {import("./claimeven/index.js").Cell} Cell */

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {number | undefined} lastColumn
 * @property {boolean} open Whether a person may move.
 * @property {boolean} analysing
 * @property {Analysis | null} analysis
 * @property {Cell[]} marked
 */

/** @param {Analysis | null} analysis @param {number} column */
export function resultOf(analysis, column) {
  const score = analysis?.scores[column] ?? null;
  if (analysis === null || score === null) return { kind: "", label: "", words: "" };
  if (score === 0) return { kind: "draw", label: "Draw", words: "draws" };
  const moves = analysis.movesToEnd[column];
  return score > 0
    ? { kind: "win", label: `Win\n${moves}`, words: `wins in ${moves}` }
    : { kind: "loss", label: `Loss\n${moves}`, words: `loses in ${moves}` };
}

class Column {
  button = /** @type {HTMLButtonElement} */ (element("button", "column"));
  result = element("span", "result");
  slot = element("span", "slot");
  /** From the bottom. */
  cells = [1, 2, 3, 4, 5, 6].map((row) => {
    const cell = element("span", "cell");
    cell.dataset.row = String(row);
    cell.append(element("span", "ring"));
    return cell;
  });

  /** @param {number} index */
  constructor(index) {
    this.index = index;
    const cells = element("span", "cells");
    cells.append(...[...this.cells].reverse());
    this.button.type = "button";
    this.button.append(this.result, this.slot, cells, element("span", "letter", letterOf(index)));
  }

  /** @param {Scene} scene @param {boolean} animate */
  show({ position, lastColumn, open, analysis, marked }, animate) {
    const height = position.heights[this.index];
    const owners = position.grid.map((line) => line[this.index]).reverse();
    this.cells.forEach((cell, row) => {
      /** @param {Cell} other */
      const here = (other) => other.column === this.index && other.row === row;
      const last = lastColumn === this.index && row === height - 1;
      cell.classList.toggle("last", last);
      cell.classList.toggle("marked", marked.some(here));
      cell.classList.toggle("winning", position.winningCells.some(here));
      if (cell.dataset.player === String(owners[row])) return;
      cell.dataset.player = String(owners[row]);
      cell.querySelector(".disc")?.remove();
      if (owners[row] === 0) return;
      const disc = cell.appendChild(discOf(owners[row]));
      disc.classList.toggle("falling", animate && last);
      disc.style.setProperty("--rows", String(6 - row));
    });

    const { kind, label, words } = resultOf(analysis, this.index);
    this.result.className = `result ${kind} ${analysis?.bestMoves.includes(this.index) ? "top" : ""}`;
    this.result.textContent = label;
    const discs = height === 0 ? "Empty" : `From the bottom: ${owners.slice(0, height).map(colourOf).join(", ")}`;
    const parts = [`Column ${this.index + 1}, ${letterOf(this.index)}`, height === 6 ? "Full" : words, discs];
    this.button.setAttribute("aria-label", parts.filter(Boolean).join(". "));
    this.button.disabled = height === 6;
    this.button.setAttribute("aria-disabled", String(!open || height === 6));
  }
}

export class BoardView {
  #columns = [0, 1, 2, 3, 4, 5, 6].map((index) => new Column(index));
  #root;
  /** @type {Scene | null} */
  #scene = null;
  cursor = 3;

  /** @param {HTMLElement} root @param {(column: number) => void} drop */
  constructor(root, drop) {
    this.#root = root;
    for (const { button, index } of this.#columns) {
      button.addEventListener("click", () => drop(index));
      button.addEventListener("pointermove", () => index !== this.cursor && !button.disabled && this.aim(index));
      button.addEventListener("focus", () => this.aim(index));
      root.append(button);
    }
  }

  /** @param {Scene} scene */
  show(scene) {
    const animate = scene.position.ply === (this.#scene?.position.ply ?? NaN) + 1;
    const focused = this.#root.querySelector(":focus-visible") !== null;
    this.#scene = scene;
    this.#root.classList.toggle("analysing", scene.analysing);
    this.#root.classList.toggle("won", scene.position.winner !== null);
    for (const column of this.#columns) column.show(scene, animate);
    const distance = (/** @type {number} */ column) => Math.abs(column - this.cursor);
    this.aim(this.#usable().sort((a, b) => distance(a) - distance(b))[0] ?? this.cursor);
    if (focused) this.focus();
  }

  /** Moves the preview disc to the next column that has room. @param {number} direction */
  shift(direction) {
    const beyond = this.#usable().filter((column) => (column - this.cursor) * direction > 0);
    this.aim(beyond.at(direction > 0 ? 0 : -1) ?? this.cursor);
    this.focus();
  }

  focus() {
    this.#columns[this.cursor].button.focus({ preventScroll: true });
  }

  /** @param {number} cursor */
  aim(cursor) {
    this.cursor = cursor;
    for (const { slot, button, index } of this.#columns) {
      const scene = this.#scene;
      // A disc that is replaced between a press and its release would swallow the click.
      const player = scene?.open && index === cursor ? scene.position.toMove : 0;
      if (slot.dataset.player !== String(player)) slot.replaceChildren(...(player ? [discOf(player)] : []));
      slot.dataset.player = String(player);
      button.tabIndex = index === cursor ? 0 : -1;
    }
  }

  #usable() {
    return this.#columns.filter(({ button }) => !button.disabled).map(({ index }) => index);
  }
}
