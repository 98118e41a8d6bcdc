// The worker's end of worker-client.js. Nothing else is sent until "start" is answered.

import { load } from "./index.js";

/** @type {any} */
let solver;

self.onmessage = async ({ data: { method, values } }) => {
  try {
    if (method === "start") solver = (await load(values[0])).createSolver(values[1]);
    self.postMessage({ result: method === "start" ? null : solver[method](...values) });
  } catch (/** @type {any} */ error) {
    self.postMessage({ error: { message: error.message, status: error.status, move: error.move, remedy: error.remedy } });
  }
};
