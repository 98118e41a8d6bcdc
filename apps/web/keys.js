// The keyboard.

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function actionOf(table, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog, select, input")) return undefined;
  const key = event.key.toLowerCase();
  const { activity, board, scene } = table;
  /** @param {number} direction */
  const sideways = (direction) => () => (activity?.step && !scene.open ? activity.step(direction) : board.shift(direction));
  /** A held key acts once.
   * @param {number} column */
  const drop = (column) => () => event.repeat || table.drop(column);

  if (key === "arrowleft" || key === "a") return sideways(-1);
  if (key === "arrowright" || key === "d") return sideways(1);
  // As on the keyboard, 0 comes after 9.
  if (/^\d$/.test(key)) return drop((Number(key) + 9) % 10);
  // Space and Enter belong to a button that the keyboard has reached, but not to one left by a click.
  const taken = target.matches("button:not(.column), summary, a") && !target.dataset.clicked;
  if ((key === " " || key === "enter") && !taken) return scene.open ? drop(board.cursor) : () => event.repeat || activity?.proceed?.();
  if (key === "arrowdown" && scene.open) return drop(board.cursor);
  return { u: () => activity?.undo?.(), r: () => activity?.redo?.(), h: () => activity?.hint?.() }[key];
}

/** @param {Table} table */
export function connectKeys(table) {
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("pointerdown", () => (button.dataset.clicked = "yes"));
    button.addEventListener("blur", () => delete button.dataset.clicked);
  }
  document.addEventListener("keydown", (event) => {
    const action = actionOf(table, event);
    if (action === undefined) return;
    event.preventDefault();
    action();
  });
}
