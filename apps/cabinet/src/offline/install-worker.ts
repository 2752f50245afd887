const UPDATE_EVERY_MS = 3_600_000;

/** Registers the service worker, and has it keep what this page loaded before it was there. */
export async function installWorker(base: string): Promise<void> {
  const registration = await navigator.serviceWorker.register(`${base}sw.js`);
  // A browser looks for a release only on a page load, and an installed cabinet may stay open for weeks.
  setInterval(() => void registration.update().catch(() => undefined), UPDATE_EVERY_MS);
  if (navigator.serviceWorker.controller) return;

  await new Promise((resume) => navigator.serviceWorker.addEventListener('controllerchange', resume, { once: true }));
  const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
  // They come from the browser's own cache.
  for (const url of loaded.filter((name) => name.startsWith(`${location.origin}${base}assets/`))) await fetch(url);
}
