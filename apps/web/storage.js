// The browser's storage, which may be full, switched off or damaged.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** Even naming an area throws where it is switched off.
 * @template T @param {() => T} action @param {T} otherwise */
function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {Area} area */
export const stored = (key, area = "localStorage") => attempt(() => window[area].getItem(key), null);

/** Undefined unless the key holds JSON.
 * @param {string} key @returns {any} */
export const storedJson = (key) => attempt(() => JSON.parse(stored(key) ?? ""), undefined);

export const storedKeys = () => attempt(() => Object.keys(localStorage), []);

/** Whether the text was taken.
 * @param {string} key @param {string} text @param {Area} area */
export const store = (key, text, area = "localStorage") => attempt(() => (window[area].setItem(key, text), true), false);

/** @param {string} key */
export const discard = (key) => attempt(() => localStorage.removeItem(key), undefined);
