// The boards that the page offers, and the fields that choose one.

import { byId, element } from "./dom.js";

/** @typedef {Required<import("./claimeven/index.js").Rules>} Rules */

/** @type {Rules} */
export const USUAL = { columns: 7, rows: 6, connect: 4 };

const SIZES = [[5, 4], [6, 5], [7, 6], [8, 7], [8, 8], [9, 6], [9, 7], [10, 7], [10, 10]];
const LINES = [4, 5];

/** @param {Rules} rules */
export const sizeOf = ({ columns, rows }) => `${columns}x${rows}`;

/** @param {Rules} a @param {Rules} b */
export const sameRules = (a, b) => sizeOf(a) === sizeOf(b) && a.connect === b.connect;

/** @param {Rules} rules */
export const isUsual = (rules) => sameRules(rules, USUAL);

/** @param {number} connect */
const lineOf = (connect) => `${["three", "four", "five", "six"][connect - 3]} in a line`;

/** @param {Rules} rules */
export const nameOf = ({ columns, rows, connect }) => `${columns} × ${rows}, ${lineOf(connect)}`;

/** @param {HTMLSelectElement} select @param {string} value @param {string} text */
function offer(select, value, text) {
  if (![...select.options].some((option) => option.value === value)) select.add(new Option(text, value));
  select.value = value;
}

/** The selects PREFIX-size and PREFIX-connect, which it puts into PREFIX-rules. */
export class RulesFields {
  #size = /** @type {HTMLSelectElement} */ (element("select"));
  #connect = /** @type {HTMLSelectElement} */ (element("select"));

  /** @param {string} prefix */
  constructor(prefix) {
    this.#size.id = `${prefix}-size`;
    this.#connect.id = `${prefix}-connect`;
    this.#connect.setAttribute("aria-label", "Line that wins");
    byId(`${prefix}-rules`).append(this.#size, this.#connect);
    for (const [columns, rows] of SIZES) for (const connect of LINES) this.value = { columns, rows, connect };
    this.value = USUAL;
  }

  /** @returns {Rules} */
  get value() {
    const [columns, rows] = this.#size.value.split("x").map(Number);
    return { columns, rows, connect: Number(this.#connect.value) };
  }

  /** Rules from a link or a room join those on offer. */
  set value(rules) {
    offer(this.#size, sizeOf(rules), `${rules.columns} × ${rules.rows}`);
    offer(this.#connect, String(rules.connect), `${rules.connect} in a line`);
  }
}
