// The chart of a review: the score after each move, or the guess where the outcome is unproven.

import { byId } from "./dom.js";

const WIDTH = 320;
const MIDDLE = 60;

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/** @param {import("./review-card.js").GameReview} review @param {import("./rules.js").Rules} rules
 * @param {number} ply The move on show. @param {number[]} mistakes The plies that get a dot. */
export function drawChart({ moves }, { columns, rows }, ply, mistakes) {
  // The root spreads out the scores near zero, where the outcome changes.
  const heightOf = (/** @type {number} */ score) => (MIDDLE - 5) * Math.sign(score) * Math.sqrt((2 * Math.abs(score)) / (columns * rows));
  const points = moves.map(({ scoreBounds: { lower, upper }, estimate }, index) => {
    const proven = Math.sign(lower) === Math.sign(upper);
    // Of a proven win or loss, the slowest that is still possible.
    const height = proven ? heightOf(lower > 0 ? lower : upper) : (MIDDLE - 5) * ((estimate ?? 0.5) - 0.5);
    return { x: (WIDTH * (index + 0.5)) / moves.length, y: MIDDLE + (index % 2 === 0 ? -height : height), proven };
  });
  /** The steps whose two ends are proven, or the others.
   * @param {boolean} sure */
  const pathOf = (sure) => points.map(({ x, y, proven }, index) => {
    const from = points[Math.max(0, index - 1)];
    return (proven && from.proven) === sure ? `M${from.x} ${from.y}L${x} ${y}` : "";
  }).join("");
  const { x } = points[ply];
  byId("chart").replaceChildren(
    shape("rect", { class: "first", width: WIDTH, height: MIDDLE }),
    shape("rect", { class: "second", y: MIDDLE, width: WIDTH, height: MIDDLE }),
    shape("text", { x: 8, y: 15 }, "Yellow wins"),
    shape("text", { x: 8, y: 2 * MIDDLE - 8 }, "Blue wins"),
    shape("line", { x1: x, x2: x, y1: 0, y2: 2 * MIDDLE }),
    shape("path", { d: pathOf(true) }),
    shape("path", { class: "guess", d: pathOf(false) }),
    ...mistakes.map((index) => shape("circle", { cx: points[index].x, cy: points[index].y, r: 4.5 })),
  );
}
