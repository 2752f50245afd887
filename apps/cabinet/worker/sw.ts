import { clientsClaim, setCacheNameDetails } from 'workbox-core';
import { precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, StaleWhileRevalidate } from 'workbox-strategies';
import { isAsset, isCabinetPage, isServersOwn } from '../src/offline/worker-addresses.ts';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
// The plugin lists the web manifest too, which carries the operator's brand and has to stay fresh.
const core = self.__WB_MANIFEST.map((entry) => (typeof entry === 'string' ? entry : entry.url)).filter(isAsset);
const CONFIG = `${scope}config.json`;
/** Left in the cache once the server is seen to have another release. */
const OUTDATED = `${scope}outdated`;
/** Tabs that were opened before the last releases still ask for their files. */
const RELEASES_KEPT = 3;

const release = Array.from(JSON.stringify(core)).reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 0);
const PREFIX = `medcabinet-${scope}-`;
const PRECACHE = `${PREFIX}${release}-core`;
const RUNTIME = `${PREFIX}${release}-runtime`;

const pathOf = ({ href, origin, pathname }: URL) =>
  href.startsWith(scope) ? (origin + pathname).slice(scope.length) : undefined;
const isHtml = (response: Response) => response.headers.get('content-type')?.includes('text/html');
const markOutdated = async () => (await caches.open(RUNTIME)).put(OUTDATED, new Response());

/** Keeps the page only if it is this release's: another's would name scripts that are not here. */
async function keepPage(): Promise<boolean> {
  const response = await fetch(scope, { cache: 'no-cache', headers: { accept: 'text/html' } });
  if (!response.ok) return false;
  const page = await response.text();
  const scripts = Array.from(page.matchAll(/<script type="module"[^>]* src="([^"]+)"/g), ([, src = '']) => src);
  if (scripts.length === 0) return false;
  const isOurs = scripts.every((src) => core.some((url) => src.endsWith(url)));
  const cache = await caches.open(RUNTIME);
  if (isOurs) await Promise.all([cache.put(scope, new Response(page, response)), cache.delete(OUTDATED)]);
  else await markOutdated();
  return isOurs;
}

async function install() {
  if (!(await keepPage())) throw new Error('The server has another release');
  await (await caches.open(RUNTIME)).add(CONFIG);
  await self.skipWaiting();
}

async function dropOldReleases() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && ![PRECACHE, RUNTIME].includes(name));
  await Promise.all(names.slice(0, -2 * (RELEASES_KEPT - 1)).map((name) => caches.delete(name)));
}

async function openPage(request: Request, event: ExtendableEvent, isKnownAddress: boolean): Promise<Response> {
  const [kept, isOutdated] = await Promise.all(
    [scope, OUTDATED].map((key) => caches.match(key, { cacheName: RUNTIME, ignoreVary: true })),
  );
  event.waitUntil(keepPage().catch(() => undefined));
  if (!kept) return fetch(request);
  if (isKnownAddress && !isOutdated) return kept;
  const fresh = await fetch(request).catch(() => kept);
  return fresh.status >= 500 ? kept : fresh;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldReleases()));
clientsClaim();

// Workbox fetches these one at a time, which leaves a slow line free for the page.
setCacheNameDetails({ prefix: `${PREFIX}${release}`, precache: 'core', suffix: '' });
precacheAndRoute(
  core.map((url) => ({ url, revision: null })),
  { directoryIndex: '', cleanURLs: false },
);

// Only these routes are answered here, so no API reply and no patient's file can reach a cache.
registerRoute(
  ({ request, url }) => {
    const path = pathOf(url);
    return request.mode === 'navigate' && path !== undefined && (isCabinetPage(path) || !isServersOwn(path));
  },
  ({ request, url, event }) => openPage(request, event, isCabinetPage(pathOf(url) ?? '')),
);

registerRoute(
  ({ url, request }) => url.href === CONFIG && request.mode !== 'navigate',
  new StaleWhileRevalidate({
    cacheName: RUNTIME,
    plugins: [{ cacheWillUpdate: async ({ response }) => (response.ok && !isHtml(response) ? response : null) }],
  }),
);

registerRoute(
  ({ url }) => isAsset(pathOf(url) ?? ''),
  new CacheFirst({
    cacheName: RUNTIME,
    plugins: [
      {
        // A name holds a hash of the content, so a file from any release's cache will do.
        cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
          cachedResponse ?? caches.match(request, { ignoreVary: true }),
        async fetchDidSucceed({ response }) {
          // The page will reload to recover, and must then get the new release.
          if (response.status === 404 || isHtml(response)) await markOutdated();
          return response;
        },
        cacheWillUpdate: async ({ response }) => (response.status === 200 && !isHtml(response) ? response : null),
      },
    ],
  }),
);
