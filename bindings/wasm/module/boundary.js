// Calls into exports.cpp.

/** @typedef {import("./index.js").Remedy} Remedy */
/** @typedef {import("./index.js").Spelling} Spelling */

/** @param {Remedy} remedy @param {Spelling} spell */
const inWords = ({ cause, advice, option, values }, spell) =>
  `${cause}; ${advice}${option === null ? "" : ` ${values.map((value) => spell(option, value)).join(" or ")}`}`;

/** @type {Spelling} */
const asOption = (option, value) => (value === null ? `the option ${option}` : `${option}: ${JSON.stringify(value)}`);

export class ClaimevenError extends Error {
  /** @param {string} message @param {number} status @param {Remedy | null} remedy */
  constructor(message, status, move = 0, remedy = null) {
    super(message);
    this.name = "ClaimevenError";
    this.status = status;
    this.move = move;
    this.remedy = remedy;
  }

  /** @param {Spelling} spell */
  worded(spell) {
    return this.remedy === null ? this.message : inWords(this.remedy, spell);
  }
}

export const Status = { malformedText: 1, noSuchColumn: 3, badOption: 13, badRules: 18, outOfMemory: 102 };

const encoder = new TextEncoder();

/** @param {string} name */
const inCamelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** Inside a string, a quote has a backslash before it, so the pattern finds only keys.
 * @param {string} json @returns {any} */
const parse = (json) => JSON.parse(json.replace(/"[a-z]+_\w+":/g, inCamelCase));

/** @param {string} json */
function errorOf(json) {
  const { status, move, cause, remedy: given } = parse(json);
  const remedy = given && { ...given, cause, option: given.option && inCamelCase(given.option) };
  return new ClaimevenError(remedy ? inWords(remedy, asOption) : cause, status, move, remedy);
}

/** The memory and positions of one call, which are all given back when it ends. */
export class Call {
  /** @type {number[]} */
  #blocks = [];
  /** @type {number[]} */
  #positions = [];
  #wasm;

  /** @param {any} wasm Emscripten's module. */
  constructor(wasm) {
    this.#wasm = wasm;
  }

  /** @template T @param {any} wasm @param {(call: Call) => T} body @returns {T} */
  static with(wasm, body) {
    const call = new Call(wasm);
    try {
      return body(call);
    } finally {
      for (const block of call.#blocks) wasm._free(block);
      for (const position of call.#positions) wasm._js_free_position(position);
    }
  }

  /** @param {number} size @returns {number} */
  #allocate(size) {
    const address = this.#wasm._malloc(size);
    if (address === 0) throw new ClaimevenError("out of memory", Status.outOfMemory);
    this.#blocks.push(address);
    return address;
  }

  /** @param {readonly number[]} values */
  words(values) {
    const address = this.#allocate(4 * values.length + 4);
    this.#wasm.HEAP32.set(values, address / 4);
    return address;
  }

  /** A copy, and a zero after it.
   * @param {Uint8Array} bytes */
  bytes(bytes) {
    const address = this.#allocate(bytes.length + 1);
    this.#wasm.HEAPU8.set(bytes, address);
    this.#wasm.HEAPU8[address + bytes.length] = 0;
    return address;
  }

  /** @param {string} text */
  text(text) {
    // C would take a null character for the end of the text.
    return this.bytes(encoder.encode(text.replaceAll("\0", "\ufffd")));
  }

  /** Calls an export, and throws if it fails.
   * @param {string} name @param {number[]} values @returns {number} */
  run(name, ...values) {
    const value = this.#wasm[name](...values);
    const failure = this.#wasm._js_failure();
    if (failure !== 0) throw errorOf(this.#wasm.UTF8ToString(failure));
    return value;
  }

  /** The same for one that gives text.
   * @param {string} name @param {number[]} values @returns {string} */
  string(name, ...values) {
    return this.#wasm.UTF8ToString(this.run(name, ...values));
  }

  /** The same for one that gives JSON. Its keys come in camelCase.
   * @param {string} name @param {number[]} values */
  report(name, ...values) {
    return parse(this.string(name, ...values));
  }

  /** The same for one that makes a position.
   * @param {string} name @param {number[]} values */
  position(name, ...values) {
    const position = this.run(name, ...values);
    this.#positions.push(position);
    return position;
  }
}
