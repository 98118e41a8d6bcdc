// Which puzzle is wanted: the buttons and fields that choose one, and its address.

import { isSolved, today } from "./daily.js";
import { byId, onClicks, write } from "./dom.js";
import { newSeed } from "./game.js";
import { parametersOf, rulesIn } from "./links.js";
import { USUAL } from "./rules.js";

/** @typedef {import("./puzzle-play.js").PuzzleRequest} PuzzleRequest */

/** The N of "wins in N" in the puzzle of the day, from Sunday. */
const DEPTH_BY_WEEKDAY = [6, 2, 3, 3, 4, 4, 5];
const DEEPEST = 8;

/** @param {string} day @returns {PuzzleRequest} */
function puzzleOf(day) {
  const date = new Date(day);
  if (date.toJSON()?.slice(0, 10) !== day) throw new RangeError(`${day} is not a day`);
  return { rules: USUAL, seed: Number(day.replaceAll("-", "")), kind: "win", winsIn: DEPTH_BY_WEEKDAY[date.getUTCDay()], day };
}

/** The puzzle that an address asks for. Throws if there is none.
 * @param {import("./claimeven/index.js").Claimeven} claimeven @param {URLSearchParams} parameters @returns {PuzzleRequest} */
export function puzzleIn(claimeven, parameters) {
  const name = parameters.get("puzzle") || "today";
  if (name === "today") return puzzleOf(today());
  if (/^\d{4}-\d\d-\d\d$/.test(name)) return puzzleOf(name);
  if (!/^\d{1,10}$/.test(name) || Number(name) >= 2 ** 32) throw new RangeError("puzzle must be a day or a 32-bit number");
  const kind = parameters.get("kind") || "win";
  if (kind !== "win" && kind !== "save") throw new RangeError("kind must be win or save");
  const depth = parameters.get("wins-in");
  const winsIn = depth ? Number(depth) : undefined;
  if (winsIn !== undefined && !(Number.isInteger(winsIn) && winsIn >= 1 && winsIn <= DEEPEST)) {
    throw new RangeError(`wins-in must be 1 to ${DEEPEST}`);
  }
  return { rules: rulesIn(claimeven, parameters), seed: Number(name), kind, winsIn };
}

/** @param {import("./table.js").Table} table @param {(parameters: Record<string, string>) => void} go */
export function connectPuzzleMenu(table, go) {
  const next = () => {
    const depth = byId("puzzle-depth").value;
    go({ puzzle: String(newSeed()), kind: byId("puzzle-kind").value, ...(depth && { "wins-in": depth }), ...parametersOf(table.scene.rules) });
  };
  /** @param {() => void} action */
  const attending = (action) => () => {
    action();
    table.attend();
  };
  onClicks({
    "puzzle-open": attending(next),
    "puzzle-next": attending(next),
    "puzzle-daily": attending(() => go({ puzzle: today() })),
    "puzzle-leave": attending(() => go({})),
  });
  for (const id of ["puzzle-kind", "puzzle-depth"]) byId(id).addEventListener("change", next);
}

export function showDaily() {
  write("puzzle-daily", isSolved(today()) ? "Today’s: solved ✓" : "Puzzle of the day");
}

/** @param {PuzzleRequest} request */
export function showRequest({ kind, winsIn }) {
  byId("puzzle-kind").value = kind;
  byId("puzzle-depth").value = winsIn ?? "";
}
