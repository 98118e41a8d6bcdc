// The seats that this browser holds, and its player's name. docs/web.md gives the format.

import { store, storedJson } from "../storage.js";

/** @typedef {{room: string, seat: "host" | "guest", token: string, kept?: number}} Seat `kept` is the last game that went into the history. */
/** @typedef {{version: number, name: string, seats: Seat[]}} Saved */

const KEY = "claimeven.online";
const VERSION = 1;
const MOST_SEATS = 20;

/** Stands in where local storage refuses a write.
 * @type {Saved | null} */
let unsaved = null;

/** @param {any} seat */
const isSeat = (seat) => typeof seat?.room === "string" && typeof seat.token === "string" && ["host", "guest"].includes(seat.seat);

/** Read afresh each time, since another tab may have taken a seat.
 * @returns {Saved} */
function read() {
  if (unsaved !== null) return unsaved;
  const { version, name, seats } = storedJson(KEY) ?? {};
  if (version === VERSION && typeof name === "string" && Array.isArray(seats)) return { version, name, seats: seats.filter(isSeat) };
  return { version: VERSION, name: "", seats: [] };
}

/** @param {Partial<Saved>} changes */
function change(changes) {
  const saved = { ...read(), ...changes };
  unsaved = store(KEY, JSON.stringify(saved)) ? null : saved;
  return unsaved === null;
}

/** The newest first. */
export const heldSeats = () => read().seats;

/** @param {string} room */
export const seatIn = (room) => heldSeats().find((seat) => seat.room === room) ?? null;

/** @param {string} room */
const seatsBeside = (room) => heldSeats().filter((seat) => seat.room !== room);

/** Whether the seat will outlast the page.
 * @param {Seat} seat @param {string} name */
export const keepSeat = ({ room, seat, token }, name) =>
  change({ name, seats: [{ room, seat, token }, ...seatsBeside(room)].slice(0, MOST_SEATS) });

/** @param {string} room */
export const forgetSeat = (room) => change({ seats: seatsBeside(room) });

/** @param {string} room @param {number} game */
export const noteKept = (room, game) => change({ seats: heldSeats().map((seat) => (seat.room === room ? { ...seat, kept: game } : seat)) });

export const savedName = () => read().name;
