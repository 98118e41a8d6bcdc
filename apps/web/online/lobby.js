// The card that makes a room, and lists those that wait and those where this browser has a seat.

import { byId, element, onClicks, write } from "../dom.js";
import { nameOf, RulesFields } from "../rules.js";
import { counted } from "../words.js";
import { pathOf, request } from "./api.js";
import { joinRoom, makeRoom } from "./joining.js";
import { keepResult } from "./results.js";
import { forgetSeat, heldSeats, savedName, seatIn } from "./seats.js";

/** @typedef {import("./api.js").RoomState} RoomState */

const REFRESH_MS = 4000;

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
  #games;
  #settings;
  #enter;
  #rulesFields = new RulesFields("online");
  #busy = false;
  #refreshing = false;

  /** @param {import("../games.js").Games} games @param {import("../settings.js").Settings} settings
   * @param {(room: string) => void} enter */
  constructor(games, settings, enter) {
    this.#games = games;
    this.#settings = settings;
    this.#enter = enter;
    byId("online").hidden = false;
    byId("online-name").value = savedName();
    // An invitation is for the board on show, unless another is then chosen here.
    byId("game-rules").addEventListener("change", () => (this.#rulesFields.value = settings.rules));
    const options = () => ({ rules: this.#rulesFields.value, first: byId("online-first").value, public: byId("online-public").checked });
    onClicks({ invite: () => this.#sit(async (name) => (await makeRoom(name, options()))?.room) });
    setInterval(() => this.#listWaiting(), REFRESH_MS);
    document.addEventListener("visibilitychange", () => this.#listWaiting());
  }

  /** Called whenever the card comes into view. */
  refresh() {
    this.#rulesFields.value = this.#settings.rules;
    this.#listWaiting();
    this.#listOwn();
  }

  /** @param {(name: string) => Promise<string | undefined>} ask Gives the room in which it got a seat. */
  async #sit(ask) {
    if (this.#busy) return;
    this.#busy = true;
    const room = await ask(byId("online-name").value);
    this.#busy = false;
    if (room === undefined) this.#listWaiting();
    else this.#enter(room);
  }

  /** @param {string} room */
  #join(room) {
    this.#sit(async (name) => {
      await joinRoom(room, name);
      return seatIn(room)?.room;
    });
  }

  async #listWaiting() {
    if (this.#refreshing || document.hidden || byId("online").offsetParent === null) return;
    this.#refreshing = true;
    /** @type {{playing: number, count: number, rooms: RoomState[]} | null} */
    const waiting = await request("GET", "api/rooms").catch(() => null);
    this.#refreshing = false;
    write("waiting-count", waiting === null ? "The server cannot be reached" : `${waiting.playing} playing, ${counted(waiting.count, "room")} waiting`);
    const rows = (waiting?.rooms ?? []).map(({ room, host, rules }) => ({
      room,
      name: host.name ?? "Anonymous",
      detail: nameOf(rules),
      verb: seatIn(room) === null ? "Join" : "Return",
    }));
    list("waiting", rows, (room) => (seatIn(room) === null ? this.#join(room) : this.#enter(room)));
  }

  async #listOwn() {
    const rows = await Promise.all(heldSeats().map(async ({ room, seat }) => {
      try {
        /** @type {RoomState} */
        const state = await request("GET", pathOf(room));
        keepResult(this.#games, state);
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
