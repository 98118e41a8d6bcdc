// The card that makes a room, and lists those that wait and those where this browser has a seat.

import { byId, element, notify, onClicks, write } from "../dom.js";
import { nameOf, RulesFields } from "../rules.js";
import { counted } from "../words.js";
import { pathOf, request } from "./api.js";
import { forgetSeat, heldSeats, keepSeat, savedName, seatIn } from "./seats.js";

/** @typedef {import("./api.js").RoomState} RoomState */

const REFRESH_MS = 4000;

/** Asks for a seat and keeps it. Gives the room's state, or null after saying why not.
 * @param {string} path @param {string} typedName @param {object} options @returns {Promise<RoomState | null>} */
export async function takeSeat(path, typedName, options = {}) {
  const name = typedName.replace(/\s+/g, " ").trim();
  try {
    const seated = await request("POST", path, { body: { ...options, name: name || null } });
    notify(keepSeat(seated, name) ? "" : "This browser does not let the page save your seat, so do not reload it.");
    return seated;
  } catch (/** @type {any} */ error) {
    notify(`You did not get a seat: ${error.message}.`);
    return null;
  }
}

/** Replaces a list's rows only if they differ, so that a refresh does not take the keyboard's place away.
 * @param {string} id @param {{room: string, name: string, detail: string, verb: string}[]} rows @param {(room: string) => void} act */
function list(id, rows, act) {
  const key = JSON.stringify(rows);
  if (byId(id).dataset.rows === key) return;
  const focused = /** @type {HTMLElement | null} */ (byId(id).querySelector(":focus"))?.dataset.room;
  byId(id).dataset.rows = key;
  byId(id).replaceChildren();
  for (const { room, name, detail, verb } of rows) {
    const button = element("button", "", verb);
    button.dataset.room = room;
    button.setAttribute("aria-label", `${verb}: ${name}, ${detail}`);
    button.addEventListener("click", () => act(room));
    const words = element("span");
    words.append(element("bdi", "", name), element("small", "", detail));
    byId(id).appendChild(element("li")).append(words, button);
    if (room === focused) button.focus();
  }
}

export class Lobby {
  #game;
  #enter;
  #rulesFields = new RulesFields("online");
  #busy = false;
  #refreshing = false;

  /** @param {import("../game.js").Game} game @param {(room: string) => void} enter */
  constructor(game, enter) {
    this.#game = game;
    this.#enter = enter;
    byId("online").hidden = false;
    byId("online-name").value = savedName();
    // An invitation is for the board on show, unless another is then chosen here.
    byId("game-rules").addEventListener("change", () => (this.#rulesFields.value = game.rules));
    onClicks({
      invite: () => this.#sit("api/rooms", { rules: this.#rulesFields.value, first: byId("online-first").value, public: byId("online-public").checked }),
    });
    setInterval(() => this.#listWaiting(), REFRESH_MS);
    document.addEventListener("visibilitychange", () => this.#listWaiting());
  }

  /** Called whenever the card comes into view. */
  refresh() {
    this.#rulesFields.value = this.#game.rules;
    this.#listWaiting();
    this.#listOwn();
  }

  /** @param {string} path @param {object} [options] */
  async #sit(path, options) {
    if (this.#busy) return;
    this.#busy = true;
    const state = await takeSeat(path, byId("online-name").value, options);
    this.#busy = false;
    if (state === null) this.#listWaiting();
    else this.#enter(state.room);
  }

  async #listWaiting() {
    if (this.#refreshing || document.hidden || byId("online").offsetParent === null) return;
    this.#refreshing = true;
    /** @type {{count: number, rooms: RoomState[]} | null} */
    const waiting = await request("GET", "api/rooms").catch(() => null);
    this.#refreshing = false;
    write("waiting-count", waiting === null ? "The server cannot be reached" : `${counted(waiting.count, "room")} waiting`);
    const rows = (waiting?.rooms ?? []).map(({ room, host, rules }) => ({
      room,
      name: host.name ?? "Anonymous",
      detail: nameOf(rules) + (host.present ? "" : ", away"),
      verb: seatIn(room) === null ? "Join" : "Return",
    }));
    list("waiting", rows, (room) => (seatIn(room) === null ? this.#sit(`${pathOf(room)}/join`) : this.#enter(room)));
  }

  async #listOwn() {
    const rows = await Promise.all(heldSeats().map(async ({ room, seat }) => {
      try {
        /** @type {RoomState} */
        const state = await request("GET", pathOf(room));
        const other = seat === "host" ? state.guest : state.host;
        if (state.status === "finished" && !other?.wants_rematch) return [];
        const name = other === null ? "Your invitation" : other.name ?? "Anonymous";
        return [{ room, name, detail: nameOf(state.rules) + (state.to_move === state[seat]?.side ? ", your move" : ""), verb: "Return" }];
      } catch (/** @type {any} */ error) {
        if (error.code === "no_such_room") forgetSeat(room);
        return [];
      }
    }));
    byId("own").hidden = rows.flat().length === 0;
    list("own-rooms", rows.flat(), this.#enter);
  }
}
