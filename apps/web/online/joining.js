// Getting a seat: by making a room, or by joining one.

import { notify, pause } from "../dom.js";
import { pathOf, request, retryDelay } from "./api.js";
import { forgetSeat, keepSeat, seatIn } from "./seats.js";

/** @typedef {import("./api.js").RoomState} RoomState */

const JOIN_TRIES = 4;

/** @param {string} typed */
const tidy = (typed) => typed.replace(/\s+/g, " ").trim();

const newToken = () => Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} path @param {string} name @param {object} fields @returns {Promise<RoomState>} */
async function takeSeat(path, name, fields) {
  const seated = await request("POST", path, { body: { ...fields, name: name || null } });
  notify(keepSeat(seated, name) ? "" : "This browser does not let the page save your seat, so do not reload it.");
  return seated;
}

/** @param {Error} error */
function refused(error) {
  notify(`You did not get a seat: ${error.message}.`);
  return null;
}

/** Gives the room's state, or null after saying why not.
 * @param {string} typedName @param {object} options */
export const makeRoom = (typedName, options) => takeSeat("api/rooms", tidy(typedName), options).catch(refused);

/** The same. The token is made and stored before it is sent, so the seat outlives a lost answer, or the page.
 * @param {string} room @param {string} typedName */
export async function joinRoom(room, typedName) {
  const name = tidy(typedName);
  const token = seatIn(room)?.token ?? newToken();
  keepSeat({ room, seat: "guest", token }, name);
  for (let tries = 1; ; tries += 1) {
    try {
      return await takeSeat(`${pathOf(room)}/join`, name, { token });
    } catch (/** @type {any} */ error) {
      if (!error.passing) {
        forgetSeat(room);
        return refused(error);
      }
      // The room's socket then finds out whether the seat was taken.
      if (tries === JOIN_TRIES) {
        notify(`Your request to join got no answer: ${error.message}.`);
        return null;
      }
      await pause(retryDelay(tries));
    }
  }
}
