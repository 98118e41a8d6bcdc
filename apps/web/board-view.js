// The board: a button for each column of cells.

import { discOf, element } from "./dom.js";
import { sameRules } from "./rules.js";
import { colourOf, guessOf, letterOf, outcomeOf, percent, resultOf } from "./words.js";

/** @typedef {import("./claimeven/index.js").Position} Position */
/** @typedef {import("./claimeven/index.js").SearchResult} SearchResult */
/** @typedef {import("./claimeven/index.js").Cell} Cell */
/** @typedef {Cell & {player?: number, label?: string}} Mark A ring, in a player's colour if it has one. */

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {number | undefined} lastColumn
 * @property {boolean} open Whether a person may move.
 * @property {boolean} analysing
 * @property {SearchResult | null} analysis
 * @property {Mark[]} marks
 */

/** @param {SearchResult | null} analysis @param {number} column */
function labelOf(analysis, column) {
  const bounds = analysis?.moves[column] ?? null;
  if (analysis === null || bounds === null) return { kind: "", label: "", words: "" };
  const top = analysis.bestMoves.includes(column) || (analysis.bestMoves.length === 0 && analysis.suggestedMove === column) ? " top" : "";
  const estimate = analysis.estimates[column];
  if (estimate !== null) {
    return { kind: `unproven${top}`, label: `Guess\n${percent(estimate)}`, words: `is unproven${top && ", and suggested"}: ${guessOf(estimate)}` };
  }
  const outcome = outcomeOf(bounds);
  const moves = analysis.movesToEnd[column];
  const name = { win: "Win", draw: "Draw", loss: "Loss", "": "?" }[outcome];
  return { kind: outcome + top, label: moves === null || outcome === "draw" ? name : `${name}\n${moves}`, words: resultOf(bounds, moves) };
}

class Column {
  button = /** @type {HTMLButtonElement} */ (element("button", "column"));
  result = element("span", "result");
  slot = element("span", "slot");

  /** @param {number} index @param {number} rows */
  constructor(index, rows) {
    this.index = index;
    /** From the bottom. */
    this.cells = Array.from({ length: rows }, (_, row) => {
      const cell = element("span", "cell");
      cell.dataset.row = String(row + 1);
      cell.append(element("span", "ring"));
      return cell;
    });
    const cells = element("span", "cells");
    cells.append(...[...this.cells].reverse());
    this.button.type = "button";
    this.button.append(this.result, this.slot, cells, element("span", "letter", letterOf(index)));
  }

  /** @param {Scene} scene @param {boolean} animate */
  show({ position, lastColumn, open, analysis, marks }, animate) {
    const height = position.heights[this.index];
    const full = height === this.cells.length;
    const owners = position.grid.map((line) => line[this.index]).reverse();
    this.cells.forEach((cell, row) => {
      /** @param {Cell} other */
      const here = (other) => other.column === this.index && other.row === row;
      const last = lastColumn === this.index && row === height - 1;
      cell.classList.toggle("last", last);
      const mark = marks.find(here);
      cell.classList.toggle("marked", mark !== undefined);
      // A player's colour would not show against a disc.
      cell.dataset.mark = String((owners[row] === 0 && mark?.player) || "");
      /** @type {Element} */ (cell.firstChild).textContent = (owners[row] === 0 && mark?.label) || "";
      cell.classList.toggle("winning", position.winningCells.some(here));
      if (cell.dataset.player === String(owners[row])) return;
      cell.dataset.player = String(owners[row]);
      cell.querySelector(".disc")?.remove();
      if (owners[row] === 0) return;
      const disc = cell.appendChild(discOf(owners[row]));
      disc.classList.toggle("falling", animate && last);
      disc.style.setProperty("--fall", String(this.cells.length - row));
    });

    const { kind, label, words } = labelOf(analysis, this.index);
    this.result.className = `result ${kind}`;
    this.result.textContent = label;
    const discs = height === 0 ? "Empty" : `From the bottom: ${owners.slice(0, height).map(colourOf).join(", ")}`;
    const parts = [`Column ${this.index + 1}, ${letterOf(this.index)}`, full ? "Full" : words, discs];
    this.button.setAttribute("aria-label", parts.filter(Boolean).join(". "));
    this.button.disabled = full;
    this.button.setAttribute("aria-disabled", String(!open || full));
  }
}

export class BoardView {
  /** @type {Column[]} */
  #columns = [];
  #root;
  #drop;
  /** @type {Scene | null} */
  #scene = null;
  cursor = 0;

  /** @param {HTMLElement} root @param {(column: number) => void} drop */
  constructor(root, drop) {
    this.#root = root;
    this.#drop = drop;
  }

  /** @param {import("./rules.js").Rules} rules */
  #build(rules) {
    this.#columns = Array.from({ length: rules.columns }, (_, index) => new Column(index, rules.rows));
    this.cursor = Math.floor(rules.columns / 2);
    this.#root.replaceChildren(...this.#columns.map(({ button }) => button));
    // The table around the board takes its width from these too.
    document.body.style.setProperty("--columns", String(rules.columns));
    document.body.style.setProperty("--rows", String(rules.rows));
    for (const { button, index } of this.#columns) {
      button.addEventListener("click", () => this.#drop(index));
      button.addEventListener("pointermove", () => index !== this.cursor && !button.disabled && this.aim(index));
      button.addEventListener("focus", () => this.aim(index));
    }
  }

  /** @param {Scene} scene */
  show(scene) {
    const animate = scene.position.ply === (this.#scene?.position.ply ?? NaN) + 1;
    const focused = this.#root.querySelector(":focus-visible") !== null;
    if (this.#scene === null || !sameRules(scene.position.rules, this.#scene.position.rules)) this.#build(scene.position.rules);
    this.#scene = scene;
    this.#root.classList.toggle("analysing", scene.analysing);
    this.#root.classList.toggle("won", scene.position.winner !== null);
    for (const column of this.#columns) column.show(scene, animate);
    const distance = (/** @type {number} */ column) => Math.abs(column - this.cursor);
    this.aim(this.#usable().sort((a, b) => distance(a) - distance(b))[0] ?? this.cursor);
    if (focused) this.focus();
  }

  /** Moves the preview disc to the next column that has room.
   * @param {number} direction */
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
