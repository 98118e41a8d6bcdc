// The history of games. Each has a key of its own, so that no tab writes over another's.

import { newId } from "./game.js";
import { readGame, readSingleGame, writeGame } from "./saved-game.js";
import { discard, store, stored, storedKeys } from "./storage.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {{won: number, drawn: number, lost: number}} Tally */

const PREFIX = "claimeven.history.";
const SINGLE_KEY = "claimeven.game";

export class Games {
  #claimeven;
  #onSaving;
  /** What this tab last saw under each game's key.
   * @type {WeakMap<Game, string>} */
  #seen = new WeakMap();
  /** Those that the storage refused. Each later save tries them again.
   * @type {Set<Game>} */
  #unsaved = new Set();

  /** @param {import("./claimeven/index.js").Claimeven} claimeven @param {(allSaved: boolean) => void} onSaving */
  constructor(claimeven, onSaving) {
    this.#claimeven = claimeven;
    this.#onSaving = onSaving;
  }

  /** Moves the one game that earlier releases saved into the history. Gives what went wrong, if anything.
   * @param {import("./settings.js").Settings} settings */
  adoptSingleGame(settings) {
    const text = stored(SINGLE_KEY);
    if (text === null) return "";
    try {
      const { game, settings: chosen } = readSingleGame(this.#claimeven, text);
      if (game.line.length === 0 || this.open(game.id) !== null || this.save(game)) discard(SINGLE_KEY);
      settings.change({ ...chosen, game: game.id });
      return "";
    } catch (error) {
      if (store(`${SINGLE_KEY}.unreadable`, text)) discard(SINGLE_KEY);
      return `The saved game could not be opened, as ${error instanceof RangeError ? error.message : "it is damaged"}.`;
    }
  }

  /** Null if there is none, or it cannot be read.
   * @param {string} id */
  open(id) {
    return [...this.#unsaved].find((game) => game.id === id) ?? this.#read(id);
  }

  /** The latest first, and the number of those that cannot be read. */
  all() {
    const ids = storedKeys().filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    const found = [...new Set([...ids, ...[...this.#unsaved].map(({ id }) => id)])].map((id) => this.open(id));
    const games = found.flatMap((game) => game ?? []).sort((a, b) => b.changed - a.changed);
    return { games, unreadable: found.length - games.length };
  }

  /** The results against each level that has any, the lowest first.
   * @returns {Map<number, Tally>} */
  record(games = this.all().games) {
    const record = new Map();
    for (const game of [...games].sort((a, b) => a.level - b.level)) {
      const end = game.practice || game.online || game.own === null ? null : game.end(this.#claimeven);
      if (end === null) continue;
      if (!record.has(game.level)) record.set(game.level, { won: 0, drawn: 0, lost: 0 });
      record.get(game.level)[end.winner === null ? "drawn" : end.winner === game.own ? "won" : "lost"] += 1;
    }
    return record;
  }

  /** Whether the storage took it. If it has gone on in another tab, it gets a new id, and both are kept.
   * @param {Game} game */
  save(game) {
    game.changed = Date.now();
    this.#unsaved.add(game);
    this.#flush();
    return !this.#unsaved.has(game);
  }

  /** @param {Game} game */
  remove(game) {
    discard(PREFIX + game.id);
    this.#unsaved.delete(game);
    this.#flush();
  }

  #flush() {
    for (const game of this.#unsaved) {
      if (this.#wouldLoseMoves(game)) game.id = newId();
      const text = writeGame(this.#claimeven, game);
      if (!store(PREFIX + game.id, text)) continue;
      this.#seen.set(game, text);
      this.#unsaved.delete(game);
    }
    this.#onSaving(this.#unsaved.size === 0);
  }

  /** @param {Game} game */
  #wouldLoseMoves(game) {
    const text = stored(PREFIX + game.id);
    if (text === null || text === this.#seen.get(game)) return false;
    return this.#read(game.id)?.line.some((column, ply) => column !== game.line[ply]) ?? true;
  }

  /** @param {string} id */
  #read(id) {
    const text = stored(PREFIX + id) ?? "";
    try {
      const game = readGame(this.#claimeven, id, text);
      this.#seen.set(game, text);
      return game;
    } catch {
      return null;
    }
  }
}
