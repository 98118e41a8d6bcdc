// A room's players, invitation and buttons. Names only ever go into textContent.

import { byId, discOf, write } from "../dom.js";
import { linkTo } from "../links.js";
import { nameOf } from "../rules.js";
import { colourOf } from "../words.js";

/** @typedef {import("./api.js").RoomState} RoomState */
/** @typedef {import("./api.js").RoomPlayer} RoomPlayer */
/** @typedef {"host" | "guest" | undefined} OwnSeat A watcher has none. */

/** @param {"first" | "second"} side */
export const playerOf = (side) => (side === "first" ? 1 : 2);

/** @param {RoomState} state @param {OwnSeat} seat */
export const opponentOf = (state, seat) => (seat === undefined ? null : state[seat === "host" ? "guest" : "host"]);

/** Until then a game can be aborted, and no win claimed.
 * @param {RoomState | null} state */
export const bothHaveMoved = (state) => state !== null && state.moves.length >= 2;

/** What a player should know of their opponent.
 * @param {RoomState} state @param {OwnSeat} seat */
export function newsOf(state, seat) {
  const opponent = opponentOf(state, seat);
  if (seat && state[seat]?.wants_rematch) return "You have asked for a rematch.";
  if (opponent?.wants_rematch) return "Your opponent asks for a rematch, with sides swapped.";
  if (!opponent || opponent.present || state.status !== "playing") return "";
  if (!bothHaveMoved(state)) return "Your opponent is away. You can wait, or abort the game.";
  return state.to_move === opponent.side ? "Your opponent has left." : "Your opponent has left. Move, and you can claim the win if they stay away.";
}

/** @param {RoomState | null} state @param {OwnSeat} seat @param {boolean} live */
function showPlayers(state, seat, live) {
  for (const side of /** @type {const} */ (["first", "second"])) {
    const player = [state?.host, state?.guest].find((candidate) => candidate?.side === side);
    const own = seat !== undefined && state?.[seat] === player;
    const presence = !player ? "free seat" : own ? "you" : !live ? "unknown" : player.present ? "here" : "away";
    if (!byId(`${side}-disc`).firstChild) byId(`${side}-disc`).append(discOf(playerOf(side)));
    write(`${side}-name`, player?.name ?? colourOf(playerOf(side)));
    write(`${side}-presence`, presence);
    byId(`${side}-presence`).className = `presence ${presence === "here" || presence === "away" ? presence : ""}`;
  }
}

/** @param {RoomState} state @param {OwnSeat} seat */
function summaryOf(state, seat) {
  const own = seat && state[seat];
  const game = `${state.game > 1 ? `Game ${state.game}: ` : ""}${nameOf(state.rules)}.`;
  const warning = state.status === "playing" ? " If you stay away on your turn, your opponent can claim the win." : "";
  if (own) return `${game} You play ${own.side === "first" ? "yellow, and start" : "blue"}.${warning}`;
  if (state.status !== "waiting") return `${game} Both seats are taken, so you are watching.`;
  return `${game} You are invited to play ${state.host.side === "first" ? "blue" : "yellow, and start"}.`;
}

/** @param {RoomState} state @param {OwnSeat} seat */
function purposeOf(state, seat) {
  const purpose = state.status === "waiting" ? "Send this invitation to a friend" : "Anyone with this link may watch";
  const ownMachine = seat === "host" && ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return ownMachine ? `${purpose}. It works on this computer only: for other devices, open the page by its network address` : purpose;
}

/** @param {RoomState | null} state Null until the first comes. @param {OwnSeat} seat @param {boolean} live */
export function showRoom(state, seat, live) {
  const status = state?.status;
  const invited = status === "waiting" && seat === undefined;
  const asked = Boolean(seat && state?.[seat]?.wants_rematch);
  showPlayers(state, seat, live);
  write("room-summary", state === null ? "" : summaryOf(state, seat));
  byId("room").classList.toggle("ahead", status === "waiting");
  byId("join-form").hidden = !invited;
  byId("invitation").hidden = state === null || invited;
  if (state !== null) {
    write("invitation-purpose", `${purposeOf(state, seat)}.`);
    byId("invitation-link").value = linkTo({ room: state.room });
  }
  byId("invitation-copy").classList.toggle("primary", status === "waiting");
  const plays = status === "playing" && seat !== undefined;
  byId("abort").hidden = !plays || bothHaveMoved(state);
  byId("resign").hidden = !plays || !bothHaveMoved(state);
  byId("rematch").hidden = status !== "finished" || seat === undefined;
  byId("rematch").disabled = asked;
  write("rematch", state && opponentOf(state, seat)?.wants_rematch ? "Accept the rematch" : "Rematch");
  byId("room-close").hidden = status !== "waiting" || seat === undefined;
}
