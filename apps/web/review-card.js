// The card of a review: each player's mistakes, the chart, and the slider.

import { byId, element } from "./dom.js";
import { drawChart } from "./review-chart.js";
import { USUAL } from "./rules.js";
import { BUDGET } from "./thinker.js";
import { colourOf, counted } from "./words.js";

/** @typedef {import("./claimeven/index.js").Review<null>} GameReview */

/** Such a move loses for certain, where another may not have.
 * @param {GameReview["moves"][number]} move */
const mayLoseTheGame = ({ scoreBounds, bestScoreBounds }) => scoreBounds.upper < 0 && bestScoreBounds.upper >= 0;

/** The plies at which a player changed the result, or is likely to have.
 * @param {GameReview["moves"]} moves @param {number} player */
export const mistakesIn = (moves, player) =>
  moves.flatMap((move, ply) => (ply % 2 === player - 1 && (move.severity === "critical" || move.likelyMistake || mayLoseTheGame(move)) ? ply : []));

/** @param {GameReview} review @param {number} player */
function summaryOf({ moves, players }, player) {
  const plies = mistakesIn(moves, player);
  const proven = plies.filter((ply) => moves[ply].verdict !== null).length;
  const likely = plies.length - proven;
  if (plies.length === 0) return players[player - 1].unproven > 0 ? "No mistake was found." : "No move changed the result.";
  const counts = [proven > 0 && `${counted(proven, "mistake")} changed the result`, likely > 0 && counted(likely, "likely mistake")];
  return `${counts.filter(Boolean).join(", and ")}: ${plies.length > 1 ? "moves" : "move"} ${plies.map((ply) => ply + 1).join(", ")}.`;
}

export class ReviewCard {
  #coach;
  /** @type {GameReview | null} */
  #review = null;
  #rules = USUAL;

  /** @param {(ply: number) => void} walkTo @param {(player: number) => void} coach */
  constructor(walkTo, coach) {
    this.#coach = coach;
    const slider = byId("step");
    slider.addEventListener("input", () => walkTo(slider.valueAsNumber - 1));
    byId("chart").addEventListener("click", (/** @type {MouseEvent} */ event) => {
      const box = byId("chart").getBoundingClientRect();
      const share = Math.max(0, (event.clientX - box.left) / box.width);
      walkTo(Math.min(slider.max - 1, Math.floor(share * slider.max)));
    });
  }

  clear() {
    byId("review").hidden = true;
  }

  /** @param {GameReview} review @param {import("./rules.js").Rules} rules */
  fill(review, rules) {
    this.#review = review;
    this.#rules = rules;
    const { moves, players } = review;
    const rows = [1, 2].slice(0, moves.length).map((player) => {
      const [row, words] = [element("li"), element("span")];
      words.append(element("strong", "", colourOf(player)), " ", element("small", "", summaryOf(review, player)));
      row.append(words);
      if (mistakesIn(moves, player).length === 0) return row;
      const button = row.appendChild(element("button", "", "Learn"));
      button.setAttribute("aria-label", `Learn from ${colourOf(player)}’s mistakes`);
      button.addEventListener("click", () => this.#coach(player));
      return row;
    });
    const unproven = players[0].unproven + players[1].unproven;
    if (unproven > 0) rows.push(element("li", "note", `${unproven} of ${counted(moves.length, "move")} unproven after ${BUDGET.review} s. The dotted line is a guess.`));
    byId("review-summary").replaceChildren(...rows);
    byId("step").max = moves.length;
    byId("review").hidden = false;
  }

  /** @param {number} ply @param {string} words For a screen reader. */
  point(ply, words) {
    const review = /** @type {GameReview} */ (this.#review);
    byId("step").value = ply + 1;
    byId("step").setAttribute("aria-valuetext", `Move ${ply + 1}. ${words}`);
    drawChart(review, this.#rules, ply, [1, 2].flatMap((player) => mistakesIn(review.moves, player)));
  }
}
