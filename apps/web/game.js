// The game that the page holds: its rules, moves and players, and how far undo has gone back.

import { USUAL } from "./rules.js";

/** @typedef {"first" | "second" | "two"} Mode The person plays first or second, or two people play. */

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export class Game {
  rules = USUAL;
  /** With those that redo brings back.
   * @type {number[]} */
  line = [];
  ply = 0;
  /** @type {Mode} */
  mode = "first";
  level = 4;
  /** Whether level 10 varies among the moves that keep the result. */
  vary = false;
  analysis = false;
  seed = newSeed();

  get moves() {
    return this.line.slice(0, this.ply);
  }

  isComputersPly(ply = this.ply) {
    return this.mode === (ply % 2 === 0 ? "second" : "first");
  }

  /** @param {number} column */
  play(column) {
    this.line = [...this.moves, column];
    this.ply += 1;
  }

  restart(rules = this.rules) {
    this.rules = rules;
    this.line = [];
    this.ply = 0;
    this.seed = newSeed();
  }

  /** Goes to a ply of `line`, and gives the person the side that is to move there.
   * @param {import("./rules.js").Rules} rules @param {number[]} line */
  takeOver(rules, line, ply = line.length) {
    this.rules = rules;
    this.line = line;
    this.ply = ply;
    if (this.mode !== "two") this.mode = ply % 2 === 0 ? "first" : "second";
  }

  /** The previous turn of a person; negative if there is none. */
  get undoPly() {
    return this.ply - (this.isComputersPly(this.ply + 1) ? 2 : 1);
  }

  /** The next turn of a person, or the end of the line. */
  get redoPly() {
    return Math.min(this.line.length, this.ply + (this.isComputersPly(this.ply + 1) ? 2 : 1));
  }
}
