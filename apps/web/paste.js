// The dialog that takes a position. The module does the reading.

import { byId, notify, onClicks, write } from "./dom.js";
import { linkWithin, rulesIn } from "./links.js";
import { nameOf, RulesFields } from "./rules.js";

/** @typedef {import("./claimeven/index.js").Claimeven} Claimeven */

const FIELDS = {
  zeroBased: "Columns count",
  bottomFirst: "The first row is the lowest",
  first: "Started",
  layout: "Layout",
  rules: "Board",
};

/** @type {import("./claimeven/index.js").Spelling} */
function asField(option, value) {
  if (option === "zeroBased") return `“${FIELDS[option]}: from ${value ? 0 : 1}”`;
  if (value === false) return `no tick at “${FIELDS[option]}”`;
  if (value === null || value === true) return `“${FIELDS[option]}”`;
  return `“${FIELDS[option]}: ${typeof value === "string" ? value : nameOf(value)}”`;
}

/** The moves that reach a position, and what was assumed about it.
 * @param {Claimeven} claimeven @param {string} text @param {import("./claimeven/index.js").ReadOptions} options */
export function readPosition(claimeven, text, options) {
  const { rules, first } = claimeven.position(text, options);
  const remark = first ? `The side shown as “${first}” was taken to have started, and is yellow here.` : "";
  return { rules, moves: claimeven.parseMoves(text, options), remark };
}

/** @param {Claimeven} claimeven @param {import("./table.js").Table} table
 * @param {(rules: import("./rules.js").Rules, moves: number[]) => void} takeOver */
export function connectPaste(claimeven, table, takeOver) {
  const dialog = byId("paste");
  const rulesFields = new RulesFields("paste");
  /** @param {string} text */
  const open = (text) => {
    byId("paste-form").reset();
    byId("paste-text").value = text;
    rulesFields.value = table.scene.rules;
    write("paste-error", "");
    dialog.showModal();
  };
  const read = () => {
    const text = byId("paste-text").value;
    const link = linkWithin(text);
    const numbering = byId("paste-numbering").value;
    return readPosition(claimeven, text, {
      rules: link === null ? rulesFields.value : rulesIn(claimeven, link),
      first: byId("paste-first").value.trim() || undefined,
      layout: byId("paste-layout").value || undefined,
      observer: /** @type {1 | 2} */ (Number(byId("paste-observer").value)) || undefined,
      zeroBased: numbering === "" ? undefined : numbering === "0",
      bottomFirst: byId("paste-bottom").checked || undefined,
    });
  };
  onClicks({ "paste-open": () => open(""), "paste-cancel": () => dialog.close() });
  document.addEventListener("paste", (event) => {
    const typing = /** @type {Element} */ (event.target).matches?.("input, textarea");
    if (typing || table.activity?.name !== "local" || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    open(event.clipboardData?.getData("text") ?? "");
  });
  byId("paste-form").addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      const { rules, moves, remark } = read();
      dialog.close();
      takeOver(rules, moves);
      notify(remark);
    } catch (/** @type {any} */ error) {
      write("paste-error", `That is not a position: ${error.worded?.(asField) ?? error.message}.`);
      byId("paste-options").open = true;
    }
  });
}
