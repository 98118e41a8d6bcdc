// A game that the page holds: its rules, moves and players, and how far undo has gone back.

import { USUAL } from "./rules.js";

/** @typedef {"first" | "second" | "two"} Mode The person plays first or second, or two people play. */

export const TOP_LEVEL = 10;

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export const newId = () => `${newSeed().toString(36)}-${newSeed().toString(36)}`;

export class Game {
  id = newId();
  /** In milliseconds since 1970. */
  changed = Date.now();
  rules = USUAL;
  /** With those that redo brings back.
   * @type {number[]} */
  line = [];
  ply = 0;
  /** @type {Mode} */
  mode = "first";
  level = 4;
  seed = newSeed();
  /** It was not played from the start against one level, and so does not count in the record. */
  practice = false;
  /** Set for a finished game from a room, which may have ended before its board did.
   * @type {{opponent: string | null, winner: 1 | 2 | null} | null} */
  online = null;

  /** @param {Partial<Game>} fields */
  constructor(fields) {
    Object.assign(this, fields);
  }

  get moves() {
    return this.line.slice(0, this.ply);
  }

  /** The person's side, unless two people play. */
  get own() {
    return { first: 1, second: 2, two: null }[this.mode];
  }

  /** Whether it holds more than a new game would. */
  get begun() {
    return this.line.length > (this.isComputersPly(0) && !this.practice ? 1 : 0);
  }

  /** How the whole line ends, or null if it goes on.
   * @param {import("./claimeven/index.js").Claimeven} claimeven @returns {{winner: number | null} | null} */
  end(claimeven) {
    const position = claimeven.position(this.line, { rules: this.rules });
    return this.online ?? (position.isOver ? position : null);
  }

  isComputersPly(ply = this.ply) {
    return this.mode === (ply % 2 === 0 ? "second" : "first");
  }

  /** @param {number} column */
  play(column) {
    this.line = [...this.moves, column];
    this.ply += 1;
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
