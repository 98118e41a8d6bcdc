// Calls into the C interface. Every struct there is a run of 32-bit words, the first its size.

export class ClaimevenError extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status, move = 0) {
    super(message);
    this.name = "ClaimevenError";
    this.status = status;
    this.move = move;
  }
}

export const Status = { malformedText: 1, noSuchColumn: 3, badOption: 13, outOfMemory: 102, noSuchIndex: 104 };

const ERROR_WORDS = 128;
const encoder = new TextEncoder();

/** The exports' names. Building one anew for each call takes longer than an easy search. */
const exportNames = new Map();

/** @param {string} name @returns {string} */
function exportName(name) {
  if (!exportNames.has(name)) exportNames.set(name, `_claimeven_${name}`);
  return exportNames.get(name);
}

/** The memory and handles of one call, which are all given back when it ends. */
export class Call {
  /** @type {number[]} */
  #blocks = [];
  /** @type {[string, number][]} */
  #handles = [];
  #core;
  #error = 0;

  /** @param {any} core */
  constructor(core) {
    this.#core = core;
  }

  /** @template T @param {any} core @param {(call: Call) => T} body @returns {T} */
  static with(core, body) {
    const call = new Call(core);
    try {
      return body(call);
    } finally {
      for (const block of call.#blocks) core._free(block);
      for (const [free, handle] of call.#handles) core[exportName(free)](handle);
    }
  }

  /** Memory that is not zeroed. @param {number} count @returns {number} */
  #allocate(count) {
    const address = this.#core._malloc(4 * count);
    if (address === 0) throw new ClaimevenError("out of memory", Status.outOfMemory);
    this.#blocks.push(address);
    return address;
  }

  /** Zeroed memory for `count` words, which start with `first`.
   * @param {number} count @param {readonly number[]} first @returns {number} */
  words(count, first = []) {
    const address = this.#allocate(count);
    const heap = this.#core.HEAP32;
    for (let index = 0; index < count; index += 1) heap[address / 4 + index] = first[index] ?? 0;
    return address;
  }

  /** @param {number} words @param {readonly number[]} fields */
  struct(words, fields = []) {
    return this.words(words, [4 * words, ...fields]);
  }

  /** @param {string} text */
  text(text) {
    // C would take a null character for the end of the text.
    const bytes = encoder.encode(text.replaceAll("\0", "\ufffd"));
    const address = this.words((bytes.length >> 2) + 1);
    this.#core.HEAPU8.set(bytes, address);
    return address;
  }

  /** @param {number} address @param {number} count @returns {number[]} */
  read(address, count) {
    const words = [];
    for (let index = 0; index < count; index += 1) words.push(this.#core.HEAP32[address / 4 + index]);
    return words;
  }

  /** @param {number} address @returns {string} */
  readText(address) {
    return this.#core.UTF8ToString(address);
  }

  /** Calls claimeven_NAME, and throws if it fails. @param {string} name @param {number[]} values */
  run(name, ...values) {
    const error = (this.#error ||= this.#allocate(ERROR_WORDS));
    if (this.#core[exportName(name)](...values, error) === 0) return;
    const [status, move] = this.read(error, 2);
    throw new ClaimevenError(this.readText(error + 8), status, move);
  }

  /** The same for a function that fills a struct. Gives its fields, without the size.
   * @param {number} words @param {string} name @param {number[]} values */
  fill(words, name, ...values) {
    const struct = this.struct(words);
    this.run(name, ...values, struct);
    return this.read(struct + 4, words - 1);
  }

  /** The same for a function that makes a handle. @param {string} name @param {number[]} values */
  create(name, ...values) {
    const handle = this.words(1);
    this.run(name, ...values, handle);
    return this.read(handle, 1)[0];
  }

  /** Calls claimeven_FREE on a handle when the call ends. @param {string} free @param {number} handle */
  own(free, handle) {
    this.#handles.push([free, handle]);
    return handle;
  }
}
