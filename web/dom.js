// Small helpers for the document, and the words that the page shares.

/** @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);

/** @param {string} tag */
export function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** @param {number} player */
export const colourOf = (player) => (player === 1 ? "Yellow" : "Blue");

/** @param {number} player */
export const discOf = (player) => element("span", `disc ${player === 1 ? "first" : "second"}`);

/** @param {number} column */
export const letterOf = (column) => "abcdefg"[column];

/** The cell in which a move lands.
 * @param {import("./claimeven/index.js").Position} position @param {number} column */
export const landingOf = (position, column) => `${letterOf(column)}${position.heights[column] + 1}`;

/** @param {import("./claimeven/index.js").Reason[]} reasons */
export const joined = (reasons) => reasons.map((reason) => reason.text).join(", and ");

/** @param {string} text */
export function notify(text) {
  byId("notice-text").textContent = text;
  byId("notice").hidden = text === "";
}
