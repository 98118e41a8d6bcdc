// The review of a finished game: its summary, and the words and marks for one move.

import { byId, element, onClicks } from "./dom.js";
import { marksOf, ringsOf } from "./marks.js";
import { drawChart } from "./review-chart.js";
import { BUDGET } from "./thinker.js";
import { because, colourOf, counted, guessOf, landingOf, outcomeOf, percent, rangeOf, resultOf } from "./words.js";

/** @typedef {import("./claimeven/index.js").Review<null>} Review */
/** @typedef {Review["moves"][number]} MoveReview */
/** @typedef {import("./claimeven/index.js").Position} Position */
/** @typedef {import("./rules.js").Rules} Rules */

const VERDICTS = { best: "a best move", inaccuracy: "an inaccuracy", mistake: "a mistake", blunder: "a blunder" };
const SEVERITIES = { none: "", minor: "Minor: ", major: "Major: ", critical: "Critical: " };

/** @param {Review} review */
function summaryOf({ moves, players, complete }) {
  const lines = players.slice(0, moves.length).map(({ atStake, accuracyAtStake, accuracy, unproven, likelyMistakes }, index) => {
    const own = moves.filter((_, ply) => ply % 2 === index);
    const errors = ["critical", "major", "minor"].flatMap((severity) => {
      const count = own.filter((move) => move.severity === severity).length;
      return count > 0 ? [`${count} ${severity}`] : [];
    });
    const proven = accuracyAtStake === null ? `no ${complete ? "" : "proven "}move at stake` : `${percent(accuracyAtStake)} accuracy at stake`;
    const lead = unproven > 0 ? counted(likelyMistakes, "likely mistake") : proven;
    const rest = [accuracyAtStake !== null && `${atStake} at stake`, errors.join(", "), accuracy !== null && `${percent(accuracy)} best`];
    const line = element("p");
    line.append(element("strong", "", `${colourOf(index + 1)}: ${lead}`), element("small", "", rest.filter(Boolean).join(" · ")));
    return line;
  });
  if (complete) return lines;
  const unproven = players[0].unproven + players[1].unproven;
  const open = unproven > 0 ? `${unproven} of ${counted(moves.length, "move")} unproven` : "Some scores unproven";
  return [...lines, element("p", "", `${open} after ${BUDGET.review} s. The dotted line is a guess.`)];
}

/** @param {MoveReview} move */
function verdictOf({ verdict, likelyMistake, scoreBounds, bestScoreBounds }) {
  if (verdict !== null) return VERDICTS[verdict];
  if (likelyMistake) return "likely a mistake, though that is unproven";
  return scoreBounds.upper < bestScoreBounds.lower ? "not best, by an unproven margin" : "unproven";
}

/** What the opponent does to a move: "Blue answers d2. It …", or nothing.
 * @param {MoveReview} move @param {Position} after */
export function answerTo({ refutation, refutationReasons }, after) {
  if (refutation.length === 0) return "";
  return `${colourOf(after.toMove)} answers ${landingOf(after, refutation[0])}.${because(refutationReasons)}`;
}

/** @param {MoveReview} move @param {Position} before @param {Position} after */
function sentencesOf(move, before, after) {
  const { verdict, scoreBounds, bestScoreBounds, bestLine } = move;
  const { estimate, bestEstimate, suggestedMove } = move;
  if (estimate !== null && bestEstimate !== null && suggestedMove !== null) {
    const own = outcomeOf(scoreBounds) ? `With perfect play, it ${resultOf(scoreBounds)}` : `No proof is in reach: ${guessOf(estimate)}`;
    return [`${own}.${because(move.reasons)}`, move.likelyMistake ? `${landingOf(before, suggestedMove)} looks better, at ${percent(bestEstimate)}.` : ""];
  }
  if (verdict === null) return [`Its score is ${rangeOf(scoreBounds)}, and the best ${rangeOf(bestScoreBounds)}.${because(move.reasons)}`];
  const result = `With perfect play, it ${resultOf(scoreBounds)}.`;
  if (verdict === "best") return [because(move.reasons).trim() || result];
  const pace = verdict !== "inaccuracy" ? "" : scoreBounds.lower > 0 ? " sooner" : " later";
  const others = move.betterMoves.filter((column) => column !== bestLine[0]).map((column) => landingOf(before, column));
  const best = bestLine.length === 0 ? "" : `Best is ${landingOf(before, bestLine[0])}, which ${resultOf(bestScoreBounds)}${pace}.`;
  const better = others.length === 0 ? "" : ` ${best ? "Also better" : "Better"}: ${others.join(", ")}.`;
  return [result + because(move.reasons), isPunished(move) ? answerTo(move, after) : "", (best + because(move.bestLineReasons) + better).trim()];
}

/** The answer to a move that still wins teaches nothing.
 * @param {MoveReview} move */
const isPunished = (move) => move.refutation.length > 0 && move.scoreBounds.lower <= 0;

export class ReviewView {
  #claimeven;
  /** @type {Review | null} */
  #review = null;
  #step = 0;
  /** Whether the board shows the best move in place of the one played. */
  #alternative = false;

  /** @param {import("./claimeven/index.js").Claimeven} claimeven @param {(step: number) => void} go @param {() => void} redraw */
  constructor(claimeven, go, redraw) {
    this.#claimeven = claimeven;
    const slider = byId("step");
    slider.addEventListener("input", () => go(slider.valueAsNumber));
    byId("chart").addEventListener("click", (/** @type {MouseEvent} */ event) => {
      const box = byId("chart").getBoundingClientRect();
      go(Math.ceil(((event.clientX - box.left) / box.width) * Number(slider.max)));
    });
    onClicks({
      "step-back": () => go(this.#step - 1),
      "step-on": () => go(this.#step + 1),
      "turning-point": () => go((this.#review?.turningPoint ?? 0) + 1),
      alternative: () => {
        this.#alternative = !this.#alternative;
        redraw();
      },
    });
  }

  /** Shows move number `step`, and gives what the board should show: so many moves, and marks.
   * @param {Review | null} review @param {Rules} rules @param {number} step */
  show(review, rules, step) {
    const changed = review !== this.#review || step !== this.#step;
    this.#review = review;
    this.#step = step;
    this.#alternative &&= !changed;
    byId("review").hidden = review === null;
    if (review === null) return { ply: step, marks: [] };

    const move = review.moves[step - 1];
    const columns = review.moves.map(({ column }) => column);
    const [before, after] = [step - 1, step].map((ply) => this.#claimeven.position(columns.slice(0, ply), { rules }));
    if (changed) {
      byId("review-summary").replaceChildren(...summaryOf(review));
      byId("turning-point").disabled = review.turningPoint === null;
      byId("alternative").disabled = move.bestLine.length === 0;
      Object.assign(byId("step"), { max: columns.length, value: step });
      drawChart(review, rules, step);
      const played = `${step}. ${colourOf(before.toMove)} ${landingOf(before, move.column)}`;
      const heading = `${SEVERITIES[move.severity ?? "none"]}${played} is ${verdictOf(move)}.`;
      byId("step").setAttribute("aria-valuetext", heading);
      const sentences = sentencesOf(move, before, after).filter(Boolean).map((text) => element("p", "", text));
      byId("review-move").replaceChildren(element("p", move.verdict === "best" ? "best" : move.severity ?? (move.likelyMistake ? "major" : ""), heading), ...sentences);
    }
    byId("alternative").setAttribute("aria-pressed", String(this.#alternative));
    if (this.#alternative) return { ply: step - 1, marks: marksOf(before, move.bestLine[0], move.bestLineReasons) };
    if (isPunished(move)) return { ply: step, marks: [...marksOf(after, move.refutation[0], move.refutationReasons), ...ringsOf(move.reasons)] };
    return { ply: step, marks: move.reasons.length > 0 ? marksOf(before, move.column, move.reasons) : [] };
  }
}
