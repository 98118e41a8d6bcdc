// A game in a room of the server, played or watched.

import { byId, copy, notify, onClicks, write } from "../dom.js";
import { USUAL } from "../rules.js";
import { colourOf, lastMoveOf, resultOfGame } from "../words.js";
import { pathOf, request } from "./api.js";
import { ClaimButton } from "./claim.js";
import { Connection } from "./connection.js";
import { joinRoom } from "./joining.js";
import { endingOf, keepResult } from "./results.js";
import { bothHaveMoved, newsOf, opponentOf, playerOf, showRoom } from "./room-view.js";
import { forgetSeat, savedName } from "./seats.js";

/** @typedef {import("./api.js").RoomState} RoomState */

const TITLE = document.title;

export class OnlinePlay {
  name = "online";
  #claimeven;
  #table;
  #games;
  #leave;
  #claim = new ClaimButton();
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
   * @param {import("../games.js").Games} games @param {() => void} leave */
  constructor(claimeven, table, games, leave) {
    this.#claimeven = claimeven;
    this.#table = table;
    this.#games = games;
    this.#leave = leave;
    onClicks({
      "invitation-copy": async () => {
        byId("invitation-link").select();
        write("invitation-copied", (await copy(byId("invitation-link").value)) ? "Copied." : "Copy the selected link.");
      },
      resign: () => byId("resigning").showModal(),
      "resign-confirm": () => this.#send("resign"),
      abort: () => this.#send("abort"),
      claim: () => this.#send("claim", {}, () => this.#claim.restart()),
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
    this.#connection = new Connection(room, () => this.update(), () => {
      this.#leave();
      notify("That room does not exist: it was closed or has expired, or the link is incomplete.");
    });
    this.#table.show({ rules: USUAL, moves: [], status: "Connecting…", player: null });
    write("room-news", "");
    showRoom(null, undefined, false);
  }

  end() {
    this.#connection?.end();
    this.#connection = null;
    this.#pending = null;
    this.#delay = "";
    this.#stage = "";
    this.#claim.follow(null);
    byId("resigning").close();
    document.title = TITLE;
  }

  /** @param {number} column */
  drop(column) {
    const { game, moves } = /** @type {RoomState} */ (this.#connection?.state);
    const pending = { game, ply: moves.length, column };
    this.#pending = pending;
    this.update();
    this.#send("moves", { column: column + 1, ply: pending.ply }, () => {
      if (this.#pending === pending) this.#pending = null;
    });
  }

  proceed() {
    if (!byId("rematch").hidden) byId("rematch").click();
  }

  /** @param {import("./connection.js").Action} action */
  async #send(action, fields = {}, settled = () => {}) {
    const connection = this.#connection;
    if (connection === null) return;
    try {
      await connection.send(action, fields, (cause) => {
        if (connection.ended) return;
        this.#delay = cause;
        this.update();
      });
    } catch (/** @type {any} */ error) {
      if (!connection.ended) notify(`The server refused that: ${error.message}.`);
    }
    if (connection.ended) return;
    this.#delay = "";
    settled();
    this.update();
  }

  async #join() {
    const connection = this.#connection;
    if (connection === null || this.#joining) return;
    this.#joining = true;
    const state = await joinRoom(connection.room, byId("join-name").value);
    this.#joining = false;
    if (!connection.ended) connection.sit(state);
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

  update() {
    const { state, seat: held, live } = /** @type {Connection} */ (this.#connection);
    if (state === null) return write("room-news", "The server cannot be reached. Trying again…");
    const seat = held?.seat;
    const stage = `${state.game} ${state.status}`;
    const reviewed = this.#table.activity !== this;
    // News of presence or of a rematch must not end a review, but the next game does.
    if (reviewed && stage !== this.#stage) return this.#table.uncover();
    if (!reviewed) this.#table.show(this.#sceneOf(state, seat));
    const trouble = !live ? "The connection is lost. Trying again…" : this.#delay && `Not sent yet: ${this.#delay}. Trying again…`;
    write("room-news", trouble || newsOf(state, seat));
    const opponent = opponentOf(state, seat);
    this.#table.keepingFocus(() => {
      showRoom(state, seat, live);
      this.#claim.follow(live && bothHaveMoved(state) && opponent?.side === state.to_move && !opponent.present ? state : null);
    });
    document.title = !reviewed && this.#table.scene.open ? `Your move · ${TITLE}` : TITLE;
    if (stage === this.#stage) return undefined;
    this.#stage = stage;
    return this.#enterStage(state, seat);
  }

  /** Leads the eye and the keyboard to what comes next.
   * @param {RoomState} state @param {"host" | "guest" | undefined} seat */
  #enterStage(state, seat) {
    byId("resigning").close();
    keepResult(this.#games, state);
    if (state.status !== "finished") this.#table.attend();
    if (state.status === "waiting") byId(seat === undefined ? "join" : "invitation-copy").focus();
  }

  /** @param {RoomState} state @param {"host" | "guest" | undefined} seat @returns {import("../table.js").Scene} */
  #sceneOf(state, seat) {
    const { rules, status } = state;
    const moves = state.moves.map((column) => column - 1);
    const side = seat && state[seat]?.side;
    const own = side ? playerOf(side) : null;
    if (status === "waiting") return { rules, moves, status: seat === undefined ? "Join to start the game." : "Waiting for a second player…", player: null };
    if (status === "finished") {
      const ending = endingOf(state, own);
      return { rules, moves, ending, status: state.aborted ? "The game was aborted." : resultOfGame(ending.winner) };
    }
    const pending = this.#pending;
    if (pending?.game === state.game && pending.ply === moves.length) return { rules, moves: [...moves, pending.column], status: "Sending your move…" };
    const position = this.#claimeven.position(moves, { rules });
    const open = position.toMove === own;
    return { rules, moves, open, status: lastMoveOf(position, moves) + (open ? "Your move." : `${colourOf(position.toMove)} to move.`) };
  }
}
