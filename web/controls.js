// Keys, buttons and dialogs.

import { byId, notify } from "./dom.js";
import { asDigits } from "./game.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./claimeven/index.js").Claimeven} Claimeven */

/** @param {Session} session @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function actionOf(session, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog, select, input")) return undefined;
  const key = event.key.toLowerCase();
  /** @param {number} direction */
  const sideways = (direction) => () =>
    session.reviewing ? session.goTo(session.step + direction) : session.board.shift(direction);
  /** A held key drops one disc. @param {number} column */
  const drop = (column) => (session.reviewing ? undefined : () => event.repeat || session.drop(column));

  if (key === "arrowleft" || key === "a") return sideways(-1);
  if (key === "arrowright" || key === "d") return sideways(1);
  if (/^[1-7]$/.test(key)) return drop(Number(key) - 1);
  // Space and Enter belong to a button that the keyboard has reached, but not to one left by a click.
  const taken = target.matches("button:not(.column)") && !target.dataset.clicked;
  if (key === "arrowdown" || ((key === " " || key === "enter") && !taken)) return drop(session.board.cursor);
  return { u: () => session.undo(), r: () => session.redo(), h: () => session.hint() }[key];
}

/** @param {Session} session */
function connectKeys(session) {
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("pointerdown", () => (button.dataset.clicked = "yes"));
    button.addEventListener("blur", () => delete button.dataset.clicked);
  }
  document.addEventListener("keydown", (event) => {
    const action = actionOf(session, event);
    if (action === undefined) return;
    event.preventDefault();
    action();
  });
}

/** @param {Session} session */
async function share(session) {
  const link = new URL(`?pos=${asDigits(session.shownMoves)}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    notify(`Copied ${link}`);
  } catch {
    notify(`The link to this position is ${link}`);
  }
}

/** @param {Session} session @param {Claimeven} rules */
function connectPaste(session, rules) {
  const dialog = byId("paste");
  /** @param {string} text */
  const open = (text) => {
    byId("paste-text").value = text;
    byId("paste-error").textContent = "";
    dialog.showModal();
  };
  byId("paste-open").addEventListener("click", () => open(""));
  byId("paste-cancel").addEventListener("click", () => dialog.close());
  document.addEventListener("paste", (event) => {
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    open(event.clipboardData?.getData("text") ?? "");
  });
  byId("paste-form").addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      session.game.takeOver(rules.parseMoves(byId("paste-text").value));
    } catch (/** @type {any} */ error) {
      byId("paste-error").textContent = `That is not a position: ${error.message}.`;
      return;
    }
    dialog.close();
    session.update();
    session.board.focus();
  });
}

/** @param {Session} session @param {Claimeven} rules */
export function connectControls(session, rules) {
  const { game } = session;
  const clicks = {
    undo: () => session.undo(),
    redo: () => session.redo(),
    "hint-ask": () => session.hint(),
    analysis: () => session.toggleAnalysis(),
    "turning-point": () => session.goToTurningPoint(),
    retry: () => session.retry(),
    share: () => share(session),
    "help-open": () => byId("help").showModal(),
    "notice-close": () => notify(""),
    "new-game": () => {
      notify("");
      game.restart();
      session.update();
      session.board.focus();
      byId("status").scrollIntoView({ block: "nearest" });
    },
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);
  for (const id of ["mode", "level"]) {
    byId(id).addEventListener("change", () => {
      game.mode = byId("mode").value;
      game.level = Number(byId("level").value);
      session.update();
    });
  }
  connectKeys(session);
  connectPaste(session, rules);
}
