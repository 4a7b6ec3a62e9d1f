import { SERVICE_WORKER_FILE, type SiteRelease } from '#common/site-release.ts';

// Keeps one whole build and serves nothing of any other, so a page never meets two versions.

interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript's own types for service workers cannot share a program with those of the page. */
interface WorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  oninstall(event: LastingEvent): void;
  onactivate(event: LastingEvent): void;
  onmessage(event: LastingEvent & MessageEvent): void;
  onfetch(event: LastingEvent & { request: Request; respondWith(response: Promise<Response>): void }): void;
}

declare const self: WorkerScope;
/** Written in by the build. */
declare const RELEASE: SiteRelease;

/** Few enough to leave room for whatever the game itself is waiting for. */
const DOWNLOADS_AT_ONCE = 2;
const NOT_FOUND = 404;
const PAGE_PATHS = new Set(['', 'index.html']);
/** A debug page comes with a looser content policy, so it is kept apart. */
const DEBUG_QUERY = '?debug';

const { scope } = self.registration;
const cachePrefix = `fernwild ${scope} `;
const cacheName = cachePrefix + RELEASE.version;
const hashes = new Map(Object.entries(RELEASE.hashes));

/** The hash is part of the key, so an update finds the files that it shares with the build before. */
function keyOf(path: string): string {
  return `${scope}${path}?${encodeURIComponent(hashes.get(path) ?? '')}`;
}

async function download(path: string, options: RequestInit): Promise<Response> {
  const response = await fetch(scope + path, { priority: 'low', ...options });
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${path}`);
  return response;
}

async function keepFile(cache: Cache, path: string): Promise<void> {
  const integrity = `sha256-${hashes.get(path)}`;
  const response =
    (await caches.match(keyOf(path), { ignoreVary: true })) ??
    // The browser's cache has what the page has loaded, but may be stale for a name with no hash in it.
    (await download(path, { integrity }).catch(() => download(path, { integrity, cache: 'reload' })));
  await cache.put(keyOf(path), response);
}

async function keepPage(cache: Cache, query: string): Promise<void> {
  const response = await download(query, { cache: 'reload' });
  const page = await response.clone().text();
  if (!page.includes(RELEASE.pageMark)) throw new Error('The site has changed again');
  await cache.put(scope + query, response);
}

/** Fails unless every file is this build's own. The next visit then carries on from where it stopped. */
async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const paths = hashes.keys();
  async function keepNext(): Promise<void> {
    for (const path of paths) await keepFile(cache, path);
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, keepNext));
  await Promise.all([keepPage(cache, ''), keepPage(cache, DEBUG_QUERY)]);
}

async function activate(): Promise<void> {
  // Caches are listed oldest first. A later one belongs to an update on its way.
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  await Promise.all(names.slice(0, names.lastIndexOf(cacheName)).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** A page that is starting asks this of an update. Any other open page may be in the middle of play. */
async function takeOverIfAlone(reply: MessagePort): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const isAlone = pages.filter(({ url }) => url.startsWith(scope)).length === 1;
  reply.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

/** Something else may be served at this address now, such as the development server. */
async function retireIfGone(): Promise<void> {
  const response = await fetch(scope + SERVICE_WORKER_FILE, { method: 'HEAD' }).catch(() => null);
  if (response?.status === NOT_FOUND) await self.registration.unregister();
}

async function answer(request: Request, key: string): Promise<Response> {
  return (await caches.match(key, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(activate());
self.onmessage = (event) => event.waitUntil(takeOverIfAlone(event.ports[0]));
self.onfetch = (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const { origin, pathname, searchParams } = new URL(request.url);
  const path = (origin + pathname).slice(scope.length);
  if (hashes.has(path)) event.respondWith(answer(request, keyOf(path)));
  else if (request.mode === 'navigate' && PAGE_PATHS.has(path)) {
    event.respondWith(answer(request, searchParams.has('debug') ? scope + DEBUG_QUERY : scope));
    event.waitUntil(retireIfGone());
  }
};
