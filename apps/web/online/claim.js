// The countdown until the win can be claimed from an opponent who has left. The server keeps the time.

import { byId, write } from "../dom.js";
import { pathOf, request } from "./api.js";

export class ClaimButton {
  /** The room and version that the countdown is for. */
  #key = "";
  #timer = 0;

  /** @param {import("./api.js").RoomState | null} state Null unless an opponent is away on their turn. */
  follow(state) {
    const key = state === null ? "" : `${state.room} ${state.version}`;
    if (key === this.#key) return;
    this.#key = key;
    this.restart();
  }

  /** Asks the server again. */
  restart() {
    clearInterval(this.#timer);
    byId("claim").hidden = true;
    if (this.#key === "") return;
    const [room] = this.#key.split(" ");
    /** @type {Promise<number | null> | null} */
    let asked = null;
    const tick = async () => {
      asked ??= request("GET", `${pathOf(room)}/claim`).then(({ seconds }) => (seconds === null ? null : Date.now() + 1000 * seconds), () => null);
      const due = await asked;
      if (due === null) asked = null;
      if (due === null || timer !== this.#timer || this.#key === "") return;
      const left = Math.ceil((due - Date.now()) / 1000);
      Object.assign(byId("claim"), { hidden: false, disabled: left > 0 });
      write("claim", left > 0 ? `Claim the win in ${left} s` : "Claim the win");
    };
    const timer = (this.#timer = setInterval(tick, 1000));
    tick();
  }
}
