// How a room's game ended, for the table and for the history.

import { Game } from "../game.js";
import { colourOf } from "../words.js";
import { opponentOf, playerOf } from "./room-view.js";
import { noteKept, seatIn } from "./seats.js";

/** @typedef {import("./api.js").RoomState} RoomState */

/** @param {RoomState} state */
const winnerOf = ({ result }) => (result === "first_player_won" ? 1 : result === "second_player_won" ? 2 : null);

/** @param {RoomState} state Of a finished game. @param {number | null} own @returns {import("../table.js").Ending} */
export function endingOf(state, own) {
  if (state.aborted) return { winner: null, own, headline: "Aborted", detail: "It ended before both had moved, and has no result." };
  const loser = state.resigned ?? state.abandoned;
  const who = loser === null ? "" : playerOf(loser) === own ? "You" : colourOf(playerOf(loser));
  return { winner: winnerOf(state), own, detail: who && `${who} ${state.resigned ? "resigned" : "left the game"}.` };
}

/** Puts a player's finished game into the history, once.
 * @param {import("../games.js").Games} games @param {RoomState} state */
export function keepResult(games, state) {
  const { room, game, rules, status, aborted } = state;
  const held = seatIn(room);
  const mode = held && state[held.seat]?.side;
  if (!mode || held.kept === game || status !== "finished" || aborted || state.moves.length === 0) return;
  const line = state.moves.map((column) => column - 1);
  const online = { opponent: opponentOf(state, held.seat)?.name ?? null, winner: /** @type {1 | 2 | null} */ (winnerOf(state)) };
  const id = `room-${room}-${game}`;
  if (games.save(games.open(id) ?? new Game({ id, rules, line, ply: line.length, mode, online }))) noteKept(room, game);
}
