// The puzzles of the day: which is today's, and which are solved. docs/web.md gives the format.

import { store, storedJson } from "./storage.js";

const KEY = "claimeven.puzzles";
const VERSION = 1;

/** By the calendar where the player is. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** Read afresh each time, since another tab may have solved one.
 * @returns {unknown[]} */
function solvedDays() {
  const saved = storedJson(KEY);
  return saved?.version === VERSION && Array.isArray(saved.solved) ? saved.solved : [];
}

/** @param {string} day */
export const isSolved = (day) => solvedDays().includes(day);

/** @param {string} day */
export const markSolved = (day) => store(KEY, JSON.stringify({ version: VERSION, solved: [...new Set([...solvedDays(), day])] }));
