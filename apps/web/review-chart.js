// The chart of a review: the score after each move, as a band where it is unproven.

import { byId } from "./dom.js";

const WIDTH = 320;
const MIDDLE = 60;
const RADII = { minor: 2, major: 3.5, critical: 5 };

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/** @param {import("./review-view.js").Review} review @param {import("./rules.js").Rules} rules @param {number} step */
export function drawChart({ moves }, { columns, rows }, step) {
  // The root spreads out the scores near zero, where the outcome changes.
  const heightOf = (/** @type {number} */ score) => (MIDDLE - 5) * Math.sign(score) * Math.sqrt((2 * Math.abs(score)) / (columns * rows));
  const points = moves.map(({ scoreBounds: { lower, upper }, severity }, index) => {
    const [top, bottom] = [lower, upper].map((score) => MIDDLE + (index % 2 === 0 ? -1 : 1) * heightOf(score)).sort((a, b) => a - b);
    return { x: (WIDTH * (index + 0.5)) / moves.length, top, bottom, exact: lower === upper, severity };
  });
  const width = WIDTH / moves.length;
  const path = points.map(({ x, top, exact }, index) => (exact ? `${points[index - 1]?.exact ? "L" : "M"}${x} ${top}h0` : ""));
  const { x } = points[step - 1];
  byId("chart").replaceChildren(
    shape("rect", { class: "first", width: WIDTH, height: MIDDLE }),
    shape("rect", { class: "second", y: MIDDLE, width: WIDTH, height: MIDDLE }),
    ...points.flatMap(({ x, top, bottom, exact }) => (exact ? [] : [shape("rect", { class: "band", x: x - width / 2, y: top, width, height: bottom - top })])),
    shape("text", { x: 8, y: 15 }, "Yellow wins"),
    shape("text", { x: 8, y: 2 * MIDDLE - 8 }, "Blue wins"),
    shape("line", { x1: x, x2: x, y1: 0, y2: 2 * MIDDLE }),
    shape("path", { d: path.join("") }),
    ...points.flatMap(({ x, top, bottom, severity }) =>
      severity === null || severity === "none" ? [] : [shape("circle", { class: severity, cx: x, cy: (top + bottom) / 2, r: RADII[severity] })]),
  );
}
