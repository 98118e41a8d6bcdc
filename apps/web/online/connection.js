// One room's pushed states, over a socket that is opened again whenever it fails.

import { pause } from "../dom.js";
import { pathOf, request, retryDelay } from "./api.js";
import { forgetSeat, seatIn } from "./seats.js";

/** @typedef {import("./api.js").RoomState} RoomState */
/** @typedef {"moves" | "resign" | "abort" | "claim" | "rematch"} Action */

/** A lost network closes no socket, so a quiet one is asked for the state, and dropped if none comes. */
const QUIET_MS = 10_000;
const ANSWER_MS = 6000;
const NO_SUCH_ROOM = 4404;
const WRONG_TOKEN = 4403;

export class Connection {
  #changed;
  #gone;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #ended = new AbortController();
  /** @type {RoomState | null} */
  state = null;
  /** Whether the state is being kept up to date. */
  live = false;

  /** @param {string} room @param {() => void} changed @param {() => void} gone */
  constructor(room, changed, gone) {
    this.room = room;
    this.seat = seatIn(room);
    this.#changed = changed;
    this.#gone = gone;
    const { signal } = this.#ended;
    // A phone that wakes up should not wait for a timer.
    window.addEventListener("online", () => this.#probe(), { signal });
    window.addEventListener("offline", () => this.#probe(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe(), { signal });
    this.#open();
  }

  get ended() {
    return this.#ended.signal.aborted;
  }

  end() {
    this.#ended.abort();
    this.#close();
  }

  /** Takes up a seat that this browser has just asked for. If no answer came, the socket finds out.
   * @param {RoomState | null} state */
  sit(state) {
    this.seat = seatIn(this.room);
    this.#probe();
    if (state !== null) this.#take(state);
    this.#changed();
  }

  /** Sends until the server answers, which is safe because a repeat changes nothing. Throws ServerError.
   * @param {Action} action @param {object} fields @param {(cause: string) => void} delayed */
  async send(action, fields, delayed) {
    const options = { body: { ...fields, game: this.state?.game }, token: this.seat?.token };
    for (let failures = 0; !this.ended; failures += 1) {
      try {
        return this.#take(await request("POST", `${pathOf(this.room)}/${action}`, options));
      } catch (/** @type {any} */ error) {
        if (!error.passing) throw error;
        delayed(error.message);
        await pause(retryDelay(failures));
      }
    }
  }

  /** An answer can be overtaken by a pushed state.
   * @param {RoomState} state */
  #take(state) {
    if (this.state === null || state.version > this.state.version) this.state = state;
  }

  #open() {
    const url = new URL(`${pathOf(this.room)}/socket`, location.href);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    this.#socket = socket;
    socket.onopen = () => this.#probe();
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = ({ code }) => this.#lose(code);
    this.#after(ANSWER_MS, () => this.#lose());
  }

  #probe() {
    if (this.ended || this.#socket?.readyState === WebSocket.CONNECTING) return;
    if (this.#socket === null) return this.#open();
    this.#socket.send(JSON.stringify({ token: this.seat?.token }));
    this.#after(ANSWER_MS, () => this.#lose());
  }

  /** @param {RoomState} state */
  #hear(state) {
    // A socket's first state holds even if it is older: the server may have gone back to a backup.
    if (!this.live || state.version >= (this.state?.version ?? 0)) this.state = state;
    this.live = true;
    this.#failures = 0;
    this.#after(QUIET_MS, () => this.#probe());
    this.#changed();
  }

  #lose(code = 0) {
    this.#close();
    if (code === NO_SUCH_ROOM || code === WRONG_TOKEN) {
      if (this.seat !== null) forgetSeat(this.room);
      this.seat = null;
    }
    if (code === NO_SUCH_ROOM) return this.#gone();
    this.#after(retryDelay(this.#failures), () => this.#open());
    this.#failures += 1;
    return this.#changed();
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#socket !== null) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.live = false;
  }

  /** @param {number} milliseconds @param {() => void} action */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
