/**
 * Keeps the hosted game playing offline. A visit asks the host for the page, and so gets the newest release at once.
 * All else has its content's hash in its name, so the files of several releases can be kept side by side.
 */
import { PrecacheController } from 'workbox-precaching';

/** What is used here of a service worker's own types, which cannot be loaded beside the page's. */
interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: true }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};
/** The build writes the list: see vite.hosting.ts. */
declare const RELEASE_FILES: { url: string; revision: string | null }[];

/** A host that has not answered by then counts as out of reach. */
const PATIENCE_MILLISECONDS = 3000;

const { scope } = self.registration;
const PAGE = `${scope}index.html`;
/** Other copies of the game may share the host. */
const cacheName = `shared-fever ${scope}`;
const release = new PrecacheController({ cacheName });
release.addToCacheList(RELEASE_FILES);

self.addEventListener('install', (event) => {
  event.waitUntil(release.install(event).then(checkPage));
  // No open tab notices the change, since none is reloaded and the files of its release stay.
  void self.skipWaiting();
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// Whatever else lies in or under the game's folder is left to the browser.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  if (request.mode === 'navigate') {
    if (!isGame(request.url)) return;
    event.respondWith(newestPage(request));
    event.waitUntil(tidyUp(event));
  } else if (request.url.startsWith(`${scope}assets/`) || release.getCacheKeyForURL(request.url)) {
    event.respondWith(kept(request.url).then((response) => response ?? fetch(request)));
  }
});

function isGame(address: string): boolean {
  return [scope, PAGE].includes(address.split(/[?#]/)[0]);
}

/** A browser that is short of room may have dropped it. */
function kept(address: string): Promise<Response | undefined> {
  return caches.match(release.getCacheKeyForURL(address) ?? address, { cacheName, ignoreVary: true });
}

async function newestPage(request: Request): Promise<Response> {
  const asked = fetch(request, { cache: 'no-cache' });
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, null));
  const answer = await Promise.race([asked.catch(() => null), late]);
  return answer && answer.status < 500 ? answer : ((await kept(PAGE)) ?? asked);
}

/** A host in mid-upload, or its cache, can give the page of another release. Then the next visit installs again. */
async function checkPage(): Promise<void> {
  const page = (await (await kept(PAGE))?.text()) ?? '';
  const named = [...page.matchAll(/"\.\/(assets\/[^"]+)"/g)].map(([, name]) => scope + name);
  if (named.length > 0 && named.every((address) => release.getCacheKeyForURL(address))) return;
  await (await caches.open(cacheName)).delete(release.getCacheKeyForURL(PAGE)!);
  throw new Error('The host gave the page of another release.');
}

/** Only when no tab or frame has the game open, and no newer release is being fetched, can nobody need the older files. */
async function tidyUp(event: WorkerEvent): Promise<void> {
  const open = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (open.some(({ url }) => isGame(url)) || installing || waiting) return;
  await release.activate(event);
  // A browser keeps a worker whose file has gone, and it would then answer for whatever has taken the game's place.
  const own = await fetch(location.href, { method: 'HEAD', cache: 'no-store' }).catch(() => null);
  if (own?.status === 404) await Promise.all([self.registration.unregister(), caches.delete(cacheName)]);
}
