// The service worker. A version installs whole or not at all, and then serves
// every new page load. It takes over at once, which open tabs never notice:
// they ask for files by content, and theirs stay until they have closed.
import { isShare, receiveShare } from "./js/shared.js";
import { base, ensureStored, find, locate, openCache } from "./js/store.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Not the folder's URL, which some hosts refuse.
const page = { url: `index.html?v=${BUILD.version}` };
const firstFiles = [BUILD.program, BUILD.worker, ...BUILD.languages.map(({ catalogue }) => catalogue), ...BUILD.extras];

worker.addEventListener("install", (event) => {
  event.waitUntil(storeVersion().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (isShare(request)) event.respondWith(receiveShare(request));
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    if (isPage(request)) event.respondWith(servePage(request));
  } else if (request.url.startsWith(base.href)) {
    event.respondWith(serveFile(request));
  }
});

worker.addEventListener("message", (event) => {
  event.source?.postMessage({ version: BUILD.version });
  if (event.data?.version === BUILD.version) {
    // Another app on the origin may have emptied the cache. If it cannot be
    // filled now, the next visit tries again.
    event.waitUntil(sweep().then(storeVersion).catch(() => {}));
  }
});

/** @param {{url: string}} file */
const pathOf = (file) => locate(file).split(/[?#]/)[0];

/** @param {{url: string}} file */
const isPage = (file) => [base.href, pathOf(page)].includes(pathOf(file));

async function openTabs() {
  return (await worker.clients.matchAll({ type: "window", includeUncontrolled: true })).filter(isPage);
}

/** @param {Request} request */
async function servePage(request) {
  const stored = await find(page);
  if (!stored) return fetch(request);
  // `make serve` sends this header, so that a rebuild shows on the first reload.
  if (stored.headers.has("D2048-Prefer-Network")) {
    const fresh = await fetch(request).catch(() => undefined);
    if (fresh?.ok) return fresh;
  }
  return stored;
}

/** @param {Request} request */
async function serveFile(request) {
  // The manifest keeps its name for ever, and is stored under a versioned one.
  const file = firstFiles.find((asset) => pathOf(asset) === pathOf(request)) ?? request;
  return (await find(file)) ?? fetch(request).catch(Response.error);
}

/** Stores all that this version needs offline, or rejects. */
async function storeVersion() {
  const cache = await openCache();
  const stored = (await cache.keys()).map(({ url }) => url);
  for (const asset of firstFiles) await ensureStored(asset);
  // What worked offline before an update still does.
  const used = (/** @type {Asset} */ asset) => stored.some((url) => withoutHash(url) === withoutHash(locate(asset)));
  for (const [name, asset] of Object.entries(BUILD.data)) {
    // A release without the coach's data gave hints and reviews from the solver's alone.
    if (used(asset) || (name === "coach" && stored.some((url) => url.startsWith(`${base.href}solver-`)))) await ensureStored(asset);
  }
  if (await find(page)) return;

  // On a first visit, the browser still has the page that it has just shown.
  const [tab = page] = await openTabs();
  const html = await downloadPage(tab.url, "force-cache").catch(() => downloadPage(page.url, "reload"));
  await cache.put(locate(page), html);
}

/** @param {string} url */
const withoutHash = (url) => url.replace(/-\w+\.[\w.]+$/, "");

/**
 * Hosts add to HTML, so the page is known by its version and not by a checksum.
 * @param {string} url @param {RequestCache} cache
 */
async function downloadPage(url, cache) {
  const response = await fetch(url, { cache });
  const html = await response.text();
  if (!response.ok || !html.includes(BUILD.version) || !html.includes("</html>")) {
    throw new Error("index.html is not of this version");
  }
  // A copy, since a response that was redirected cannot answer a navigation.
  const headers = new Headers(response.headers);
  headers.delete("Content-Encoding");
  headers.delete("Content-Length");
  headers.delete("Vary");
  return new Response(html, { headers });
}

/** Deletes the files of other versions, unless a tab or an update may need them. */
async function sweep() {
  const cache = await openCache();
  const stored = await cache.keys();
  const tabs = await openTabs();
  const { installing, waiting } = worker.registration;
  if (installing || waiting || tabs.length > 1) return;

  const current = new Set([page, ...firstFiles, ...Object.values(BUILD.data)].map(locate));
  await Promise.all(stored.filter(({ url }) => !current.has(url)).map((request) => cache.delete(request)));
}
