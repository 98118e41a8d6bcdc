// A game in a room of the server, played or watched.

import { byId, copy, notify, onClicks, write } from "../dom.js";
import { sameRules, USUAL } from "../rules.js";
import { colourOf, lastMoveOf } from "../words.js";
import { pathOf, request } from "./api.js";
import { Connection } from "./connection.js";
import { takeSeat } from "./lobby.js";
import { opponentOf, playerOf, showRoom } from "./room-view.js";
import { forgetSeat, savedName } from "./seats.js";

/** @typedef {import("./api.js").RoomState} RoomState */

const TITLE = document.title;

/** @param {RoomState} state */
const winnerOf = ({ result }) => (result === "first_player_won" ? 1 : result === "second_player_won" ? 2 : null);

export class OnlinePlay {
  name = "online";
  #claimeven;
  #table;
  #leave;
  /** @type {Connection | null} */
  #connection = null;
  /** A move that is on the board while it is being sent.
   * @type {{game: number, ply: number, column: number} | null} */
  #pending = null;
  /** Why a request is being repeated. */
  #delay = "";
  /** The game and status last shown. */
  #stage = "";
  #joining = false;

  /** @param {import("../claimeven/index.js").Claimeven} claimeven @param {import("../table.js").Table} table
   * @param {() => void} leave */
  constructor(claimeven, table, leave) {
    this.#claimeven = claimeven;
    this.#table = table;
    this.#leave = leave;
    onClicks({
      "invitation-copy": async () => {
        byId("invitation-link").select();
        write("invitation-copied", (await copy(byId("invitation-link").value)) ? "Copied." : "Copy the selected link.");
      },
      resign: () => byId("resigning").showModal(),
      "resign-confirm": () => this.#send("resign"),
      rematch: () => this.#send("rematch"),
      "room-close": () => this.#closeRoom(),
      "room-leave": leave,
    });
    byId("join-form").addEventListener("submit", (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#join();
    });
  }

  /** @param {string} room */
  enter(room) {
    this.#table.begin(this);
    byId("join-name").value = savedName();
    write("invitation-copied", "");
    this.#connection = new Connection(room, () => this.#update(), () => {
      this.#leave();
      notify("That room does not exist: it was closed or has expired, or the link is incomplete.");
    });
    this.#table.show({ rules: USUAL, moves: [], status: "Connecting…", open: false, analysable: false, reviewable: false, player: null });
    showRoom(null, undefined, false);
  }

  end() {
    this.#connection?.end();
    this.#connection = null;
    this.#pending = null;
    this.#delay = "";
    this.#stage = "";
    byId("resigning").close();
    document.title = TITLE;
  }

  /** @param {number} column */
  drop(column) {
    const { game, moves } = /** @type {RoomState} */ (this.#connection?.state);
    const pending = { game, ply: moves.length, column };
    this.#pending = pending;
    this.#update();
    this.#send("moves", { column: column + 1, ply: pending.ply }, () => {
      if (this.#pending === pending) this.#pending = null;
    });
  }

  /** @param {"moves" | "resign" | "rematch"} action */
  async #send(action, fields = {}, settled = () => {}) {
    const connection = this.#connection;
    if (connection === null) return;
    try {
      await connection.send(action, fields, (cause) => {
        if (connection.ended) return;
        this.#delay = cause;
        this.#update();
      });
    } catch (/** @type {any} */ error) {
      if (!connection.ended) notify(`The server refused that: ${error.message}.`);
    }
    if (connection.ended) return;
    this.#delay = "";
    settled();
    this.#update();
  }

  async #join() {
    const connection = this.#connection;
    if (connection === null || this.#joining) return;
    this.#joining = true;
    const state = await takeSeat(`${pathOf(connection.room)}/join`, byId("join-name").value);
    this.#joining = false;
    if (state !== null && !connection.ended) connection.sit(state);
  }

  async #closeRoom() {
    const { room, seat } = /** @type {Connection} */ (this.#connection);
    // The server would tell the socket that the room is gone, which is no news to its host.
    this.#connection?.end();
    try {
      await request("DELETE", pathOf(room), { token: seat?.token });
      forgetSeat(room);
      this.#leave();
    } catch (/** @type {any} */ error) {
      notify(`The room was not closed: ${error.message}.`);
      if (this.#connection?.room === room) this.enter(room);
    }
  }

  #update() {
    const { state, seat: held, live } = /** @type {Connection} */ (this.#connection);
    if (state === null) return this.#table.amend({ hint: "The server cannot be reached. Trying again…", tone: "wrong" });
    const { rules, status } = state;
    const seat = held?.seat;
    const moves = state.moves.map((column) => column - 1);
    const pending = this.#pending;
    const sending = status === "playing" && pending?.game === state.game && pending.ply === moves.length;
    if (sending) moves.push(pending.column);
    const open = seat !== undefined && state.to_move === state[seat]?.side && !sending;
    const over = status === "finished";
    const trouble = !live ? "The connection is lost. Trying again…" : this.#delay && `Not sent yet: ${this.#delay}. Trying again…`;
    /** @type {import("../table.js").Scene} */
    const scene = {
      rules,
      moves,
      open,
      analysable: over,
      reviewable: over,
      status: sending ? "Sending your move…" : this.#status(state, moves, seat),
      player: over ? winnerOf(state) : status === "waiting" ? null : undefined,
      hint: trouble || this.#remark(state, seat),
      tone: trouble ? "wrong" : "",
    };
    // News of presence must not restart a review that is being read.
    const shown = this.#table.scene;
    const same = sameRules(shown.rules, rules) && String(shown.moves) === String(moves) && shown.reviewable === over;
    this.#table[same ? "amend" : "show"](scene);
    this.#table.keepingFocus(() => showRoom(state, seat, live));
    document.title = open ? `Your move · ${TITLE}` : TITLE;
    return this.#enterStage(state, seat);
  }

  /** Leads the eye and the keyboard to what comes next.
   * @param {RoomState} state @param {"host" | "guest" | undefined} seat */
  #enterStage({ game, status }, seat) {
    const stage = `${game} ${status}`;
    if (stage === this.#stage) return;
    this.#stage = stage;
    byId("resigning").close();
    if (status === "playing") this.#table.attend();
    if (status === "waiting") byId(seat === undefined ? "join" : "invitation-copy").focus();
  }

  /** @param {RoomState} state @param {number[]} moves @param {"host" | "guest" | undefined} seat */
  #status(state, moves, seat) {
    const own = seat && state[seat] ? playerOf(/** @type {any} */ (state[seat]).side) : null;
    if (state.status === "waiting") return seat === undefined ? "Join to start the game." : "Waiting for a second player…";
    if (state.status === "playing") {
      const position = this.#claimeven.position(moves, { rules: state.rules });
      return lastMoveOf(position, moves) + (position.toMove === own ? "Your move." : `${colourOf(position.toMove)} to move.`);
    }
    const winner = winnerOf(state);
    if (winner === null) return "It’s a draw: the board is full.";
    const resigned = state.resigned === null ? "" : `${own === 3 - winner ? "You" : colourOf(3 - winner)} resigned. `;
    return resigned + (winner === own ? "You win!" : `${colourOf(winner)} wins!`);
  }

  /** @param {RoomState} state @param {"host" | "guest" | undefined} seat */
  #remark(state, seat) {
    if (seat && state[seat]?.wants_rematch) return "You have asked for a rematch.";
    return opponentOf(state, seat)?.wants_rematch ? "Your opponent asks for a rematch, with sides swapped." : "";
  }
}
