// The page's addresses. docs/web.md lists their parameters.

import { sizeOf, USUAL } from "./rules.js";

/** @typedef {import("./claimeven/index.js").Claimeven} Claimeven */
/** @typedef {import("./rules.js").Rules} Rules */

export const POSITION_PARAMETERS = ["pos", "board", "connect"];

/** A link copied from HTML has "&amp;", which would hide its rules.
 * @param {string} query */
export const parametersIn = (query) => new URLSearchParams(query.replaceAll("&amp;", "&"));

/** @param {Record<string, string>} parameters */
export function linkTo(parameters) {
  const url = new URL(location.pathname, location.href);
  url.search = String(new URLSearchParams(parameters));
  return url.href;
}

/** Only what differs from the usual rules.
 * @param {Rules} rules @returns {Record<string, string>} */
export const parametersOf = (rules) => ({
  ...(sizeOf(rules) !== sizeOf(USUAL) && { board: sizeOf(rules) }),
  ...(rules.connect !== USUAL.connect && { connect: String(rules.connect) }),
});

/** @param {Claimeven} claimeven @param {URLSearchParams} parameters @returns {Rules} */
export function rulesIn(claimeven, parameters) {
  const connect = parameters.get("connect") || String(USUAL.connect);
  if (!/^\d+$/.test(connect)) throw new RangeError("connect must be a whole number");
  return claimeven.parseRules(parameters.get("board") || sizeOf(USUAL), Number(connect));
}

/** Of the options that could settle an error, a link has only the rules.
 * @param {import("./claimeven/index.js").ClaimevenError} error */
export function faultInLink(error) {
  if (!error.remedy?.option) return error.message;
  if (error.remedy.option !== "rules") return error.remedy.cause;
  return error.worded((_, rules) => (rules instanceof Object ? `board=${sizeOf(rules)}&connect=${rules.connect}` : "board="));
}

/** The parameters of a link to a position within a text, or null if it has none.
 * @param {string} text */
export function linkWithin(text) {
  const parameters = parametersIn(/\?[^\s#"<>)]*/.exec(text)?.[0].replace(/[.,;!]+$/, "") ?? "");
  return parameters.has("pos") ? parameters : null;
}
