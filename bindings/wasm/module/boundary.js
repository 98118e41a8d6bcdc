// Calls into the C interface.

export class ClaimevenError extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status, move = 0) {
    super(message);
    this.name = "ClaimevenError";
    this.status = status;
    this.move = move;
  }
}

export const Status = {
  malformedText: 1, noSuchColumn: 3, badOption: 13, badRules: 18, outOfMemory: 102, stopped: 103, noSuchIndex: 104,
};

/** A struct's size, and each field's offset and size, all in bytes. layouts.cpp has them from the compiler.
 * @typedef {{size: number, fields: Record<string, [number, number]>}} Layout */

/** Emscripten's module, and the layout of each struct by its name without "claimeven_".
 * @typedef {{wasm: any, layouts: Record<string, Layout>}} Core */

/** @param {any} wasm @returns {Core} */
export const coreOf = (wasm) => ({ wasm, layouts: JSON.parse(wasm.UTF8ToString(wasm._claimeven_layouts())) });

const WORD = 2 ** 32;
const encoder = new TextEncoder();

/** The exports' names. Building one anew for each call takes longer than an easy search. */
const exportNames = new Map();

/** @param {string} name @returns {string} */
function exportName(name) {
  if (!exportNames.has(name)) exportNames.set(name, `_claimeven_${name}`);
  return exportNames.get(name);
}

/** A struct in the module's memory. */
export class Struct {
  #core;
  #fields;

  /** @param {Core} core @param {string} type @param {number} address */
  constructor(core, type, address) {
    this.#core = core;
    this.#fields = core.layouts[type].fields;
    this.address = address;
  }

  /** @param {string} field */
  #at(field) {
    return this.address + this.#fields[field][0];
  }

  /** @param {string} field @param {number} value */
  set(field, value) {
    const heap = this.#core.wasm.HEAP32;
    heap[this.#at(field) / 4] = value % WORD;
    if (this.#fields[field][1] === 8) heap[this.#at(field) / 4 + 1] = Math.floor(value / WORD);
  }

  /** @param {string} field @returns {number} */
  int(field) {
    return this.#core.wasm.HEAP32[this.#at(field) / 4];
  }

  /** A uint64_t.
   * @param {string} field */
  count(field) {
    const [low, high] = this.list(field);
    return (low >>> 0) + WORD * high;
  }

  /** @param {string} field @param {number} index @returns {number} */
  double(field, index) {
    return this.#core.wasm.HEAPF64[this.#at(field) / 8 + index];
  }

  /** An array's elements, or the first of them.
   * @param {string} field @returns {number[]} */
  list(field, length = this.#fields[field][1] / 4) {
    const first = this.#at(field) / 4;
    const elements = [];
    for (let index = 0; index < length; index += 1) elements.push(this.#core.wasm.HEAP32[first + index]);
    return elements;
  }

  /** @param {string} field @returns {string} */
  text(field) {
    return this.#core.wasm.UTF8ToString(this.#at(field));
  }

  /** @param {string} field @param {string} type */
  inner(field, type) {
    return new Struct(this.#core, type, this.#at(field));
  }
}

/** The memory and handles of one call, which are all given back when it ends. */
export class Call {
  /** @type {number[]} */
  #blocks = [];
  /** @type {[string, number][]} */
  #handles = [];
  #core;
  #error = 0;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
  }

  /** @template T @param {Core} core @param {(call: Call) => T} body @returns {T} */
  static with(core, body) {
    const call = new Call(core);
    try {
      return body(call);
    } finally {
      for (const block of call.#blocks) core.wasm._free(block);
      for (const [free, handle] of call.#handles) core.wasm[exportName(free)](handle);
    }
  }

  /** Memory that is not zeroed.
   * @param {number} size @returns {number} */
  #allocate(size) {
    const address = this.#core.wasm._malloc(size);
    if (address === 0) throw new ClaimevenError("out of memory", Status.outOfMemory);
    this.#blocks.push(address);
    return address;
  }

  /** @param {readonly number[]} values */
  words(values) {
    const address = this.#allocate(4 * values.length + 4);
    const heap = this.#core.wasm.HEAP32;
    for (let index = 0; index < values.length; index += 1) heap[address / 4 + index] = values[index];
    return address;
  }

  /** A copy, and a zero after it.
   * @param {Uint8Array} bytes */
  bytes(bytes) {
    const address = this.#allocate(bytes.length + 1);
    this.#core.wasm.HEAPU8.set(bytes, address);
    this.#core.wasm.HEAPU8[address + bytes.length] = 0;
    return address;
  }

  /** @param {string} text */
  text(text) {
    // C would take a null character for the end of the text.
    return this.bytes(encoder.encode(text.replaceAll("\0", "\ufffd")));
  }

  /** Like CLAIMEVEN_INIT, with these fields set.
   * @param {string} type @param {Record<string, number>} values */
  struct(type, values = {}) {
    const { size, fields } = this.#core.layouts[type];
    const struct = new Struct(this.#core, type, this.#allocate(size));
    this.#core.wasm.HEAPU8.fill(0, struct.address, struct.address + size);
    if ("size" in fields) struct.set("size", size);
    for (const field in values) struct.set(field, values[field]);
    return struct;
  }

  /** Calls claimeven_NAME, and throws if it fails.
   * @param {string} name @param {number[]} values */
  run(name, ...values) {
    this.#error ||= this.#allocate(this.#core.layouts.error.size);
    if (this.#core.wasm[exportName(name)](...values, this.#error) === 0) return;
    const error = new Struct(this.#core, "error", this.#error);
    throw new ClaimevenError(error.text("message"), error.int("status"), error.int("move"));
  }

  /** The same for a function that fills a struct.
   * @param {string} type @param {string} name @param {number[]} values */
  fill(type, name, ...values) {
    const struct = this.struct(type);
    this.run(name, ...values, struct.address);
    return struct;
  }

  /** The same for a function whose last value is an index: a struct for each index that it takes.
   * @param {string} type @param {string} name @param {number[]} values @returns {Struct[]} */
  fillEach(type, name, ...values) {
    const structs = [];
    try {
      for (;;) structs.push(this.fill(type, name, ...values, structs.length));
    } catch (error) {
      if (error instanceof ClaimevenError && error.status === Status.noSuchIndex) return structs;
      throw error;
    }
  }

  /** The same for a function that makes a handle.
   * @param {string} name @param {number[]} values @returns {number} */
  create(name, ...values) {
    const handle = this.words([0]);
    this.run(name, ...values, handle);
    return this.#core.wasm.HEAP32[handle / 4];
  }

  /** Calls claimeven_FREE on a handle when the call ends.
   * @param {string} free @param {number} handle */
  own(free, handle) {
    this.#handles.push([free, handle]);
    return handle;
  }
}
