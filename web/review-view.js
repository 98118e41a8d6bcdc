// The review of a finished game: a chart, and the words for one move.

import { byId, colourOf, element, joined, landingOf } from "./dom.js";

/** @typedef {import("./claimeven/index.js").Review} Review */

const WIDTH = 320;
const MIDDLE = 60;
const VERDICTS = { best: "a best move", inaccuracy: "an inaccuracy", mistake: "a mistake", blunder: "a blunder" };

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/** @param {number} score */
const outcomeOf = (score) => ["loses", "draws", "wins"][Math.sign(score) + 1];

/** @param {Review} review */
function summaryOf({ verdicts }) {
  const lines = verdicts.map(({ best, inaccuracy, mistake, blunder }, index) => {
    const accuracy = Math.round((100 * best) / (best + inaccuracy + mistake + blunder));
    const errors = mistake + blunder;
    return `${colourOf(index + 1)}: ${accuracy}% accuracy, ${errors} costly ${errors === 1 ? "move" : "moves"}`;
  });
  return lines.join("\n");
}

/** @param {Review} review @param {number} step */
function drawChart({ moves }, step) {
  const points = moves.map(({ score }, index) => {
    // The root spreads out the scores near zero, where the outcome changes.
    const height = 12 * Math.sign(score) * Math.sqrt(Math.abs(score));
    return [(WIDTH * (index + 0.5)) / moves.length, MIDDLE + (index % 2 === 0 ? -height : height)];
  });
  const [x] = points[step - 1];
  byId("chart").replaceChildren(
    shape("rect", { class: "first", width: WIDTH, height: MIDDLE }),
    shape("rect", { class: "second", y: MIDDLE, width: WIDTH, height: MIDDLE }),
    shape("text", { x: 8, y: 15 }, "Yellow wins"),
    shape("text", { x: 8, y: 2 * MIDDLE - 8 }, "Blue wins"),
    shape("line", { x1: x, x2: x, y1: 0, y2: 2 * MIDDLE }),
    shape("polyline", { points: points.join(" ") }),
    ...moves.flatMap(({ verdict }, index) => {
      const [cx, cy] = points[index];
      return verdict === "best" ? [] : [shape("circle", { class: verdict, cx, cy, r: verdict === "inaccuracy" ? 2.5 : 4.5 })];
    }),
  );
}

export class ReviewView {
  #rules;

  /** @param {import("./claimeven/index.js").Claimeven} rules @param {(step: number) => void} go */
  constructor(rules, go) {
    this.#rules = rules;
    const slider = byId("step");
    slider.addEventListener("input", () => go(slider.valueAsNumber));
    byId("step-back").addEventListener("click", () => go(slider.valueAsNumber - 1));
    byId("step-on").addEventListener("click", () => go(slider.valueAsNumber + 1));
    byId("chart").addEventListener("click", (/** @type {MouseEvent} */ event) => {
      const box = byId("chart").getBoundingClientRect();
      go(Math.ceil(((event.clientX - box.left) / box.width) * Number(slider.max)));
    });
  }

  /** Shows move number `step`, and gives the cells that its reasons name.
   * @param {Review | null} review @param {number} step */
  show(review, step) {
    byId("review").hidden = review === null;
    if (review === null) return [];
    byId("review-summary").textContent = summaryOf(review);
    byId("turning-point").disabled = review.turningPoint === null;
    Object.assign(byId("step"), { max: review.moves.length, value: step });
    drawChart(review, step);

    const before = review.moves.slice(0, step - 1).map((move) => move.column);
    const move = review.moves[step - 1];
    const position = this.#rules.position(before);
    const reasons = this.#rules.explain(before, move.column);
    const player = colourOf(position.toMove);
    const heading = `${step}. ${player} ${landingOf(position, move.column)} is ${VERDICTS[move.verdict]}.`;
    const sentences = [reasons.length > 0 ? `It ${joined(reasons)}.` : `With perfect play, it ${outcomeOf(move.score)}.`];
    if (move.verdict !== "best") {
      const better = move.betterMoves.map((column) => landingOf(position, column)).join(", ");
      const best = `${landingOf(position, move.bestLine[0])} ${outcomeOf(move.bestScore)}`;
      const pace = move.verdict === "inaccuracy" ? (move.score > 0 ? " sooner" : " later") : "";
      sentences.push(`Better: ${better}. The best, ${best.replace(" ", ", ")}${pace}.`);
    }
    if (move.verdict === "mistake" || move.verdict === "blunder") {
      sentences.push(`Refutation: ${this.#describe([...before, move.column], move.refutation)}.`);
    }
    byId("step").setAttribute("aria-valuetext", heading);
    const paragraphs = [element("p", move.verdict, heading), ...sentences.map((text) => element("p", "", text))];
    byId("review-move").replaceChildren(...paragraphs);
    return reasons.flatMap((reason) => reason.cells);
  }

  /** A line's first move and its reasons, or else the whole line.
   * @param {number[]} before @param {number[]} line */
  #describe(before, line) {
    const cells = line.map((column, index) => landingOf(this.#rules.position([...before, ...line.slice(0, index)]), column));
    const reasons = this.#rules.explain(before, line[0]);
    return reasons.length > 0 ? `${cells[0]} ${joined(reasons)}` : cells.join(" ");
  }
}
