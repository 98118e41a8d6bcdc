// Starts the page: the solver, a look for a server, and the copy for use offline.

import { App } from "./app.js";
import { load } from "./claimeven/index.js";
import { byId, notify } from "./dom.js";
import { hasServer } from "./online/api.js";
import { Thinker } from "./thinker.js";

const GZIP_MARK = 0x1f;

async function compile() {
  const response = await fetch("core.wasm.gz");
  if (!response.ok) throw new Error(`cannot load ${response.url}: status ${response.status}`);
  const bytes = await response.arrayBuffer();
  // Some hosts have the browser unpack it.
  if (new Uint8Array(bytes)[0] !== GZIP_MARK) return WebAssembly.compile(bytes);
  // @ts-ignore Older TypeScript does not know DecompressionStream.
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

try {
  const server = hasServer();
  const claimeven = await load(await compile());
  new App(claimeven, new Thinker(claimeven, await claimeven.startWorker()), await server);
  // Plain http has no service workers, and the page does without.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
} catch (/** @type {any} */ error) {
  byId("status-text").textContent = "The game could not start.";
  notify(`It needs a recent browser, and a web server to come from: ${error.message}`);
}
