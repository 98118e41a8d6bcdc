// Keeps one whole build of the page, for when the network is away.
//
// Each visit asks the network for the page itself. The copy serves the rest only if that is the same
// page, or none comes. So a new build shows at once, and is never mixed with an old one.

/** scripts/make_site.py fills this in. */
const SITE = { build: "", files: [""] };

const PATIENCE_MS = 3000;
const BOOK = "claimeven/small.book";

/** TypeScript cannot have a worker's names beside a document's.
 * @type {any} */
const worker = self;
const home = worker.registration.scope;
const prefix = `claimeven ${home} `;
const copy = () => caches.open(prefix + SITE.build);

/** What the latest visit found on the network.
 * @type {"the same page" | "another page" | "nothing"} */
let found = "another page";

async function install() {
  await (await copy()).addAll(["./", "server.json", ...SITE.files].map((name) => new Request(name, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + SITE.build);
  await Promise.all([...old.map((name) => caches.delete(name)), worker.clients.claim()]);
}

/** @param {Request} request */
async function visit(request) {
  const kept = await (await copy()).match("./");
  if (kept === undefined) return fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const fresh = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => null), late]);
  // A proxy whose server is down answers with a page of its own.
  if (fresh === null || fresh.status >= 500) found = "nothing";
  else found = (await fresh.clone().text()).includes(SITE.build) ? "the same page" : "another page";
  return found === "nothing" ? kept : fresh;
}

/** @param {Request} request @param {string} name */
async function supply(request, name) {
  const cache = await copy();
  const kept = await cache.match(name);
  // One build may be served with rooms today and without them tomorrow.
  if (kept && (found === "nothing" || (found === "the same page" && name !== "server.json"))) return kept;
  const fresh = await fetch(request, { cache: "no-cache" }).catch(() => kept ?? Response.error());
  if (name === BOOK && !kept && fresh.ok) cache.put(name, fresh.clone()).catch(() => {});
  return fresh;
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const [name] = request.url.slice(home.length).split(/[?#]/);
  if (request.mode === "navigate" && ["", "index.html"].includes(name)) event.respondWith(visit(request));
  else if ([...SITE.files, "server.json", BOOK].includes(name)) event.respondWith(supply(request, name));
});
