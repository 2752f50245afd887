import { RUSSIAN } from './browser.js';

const CPU_SLOWDOWN = 4;

const PHONE = { ...RUSSIAN, viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Runs in the page. Layout shifts are summed in session windows, as the CLS metric defines. */
function watchVitals() {
  const vitals = (window.vitals = { lcp: NaN, cls: 0, slowestInteraction: 0 });
  const watch = (type, note, options) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true, ...options });
  let burst = { start: -Infinity, last: -Infinity, sum: 0 };

  watch('largest-contentful-paint', ({ startTime }) => (vitals.lcp = startTime));
  watch('layout-shift', ({ startTime, value, hadRecentInput }) => {
    // Emulating a phone resizes the page as it opens, which Chromium counts as input.
    if (hadRecentInput && window.wasTouched) return;
    if (startTime - burst.last > 1000 || startTime - burst.start > 5000) burst = { start: startTime, sum: 0 };
    burst.last = startTime;
    burst.sum += value;
    vitals.cls = Math.max(vitals.cls, burst.sum);
  });
  watch(
    'event',
    ({ interactionId, duration }) => {
      if (interactionId) vitals.slowestInteraction = Math.max(vitals.slowestInteraction, duration);
    },
    { durationThreshold: 16 },
  );
  for (const input of ['pointerdown', 'keydown']) addEventListener(input, () => (window.wasTouched = true), true);
}

/** A page that records its LCP, CLS and slowest interaction, on a phone's processor unless `isSlow` is false. */
export async function openWatchedPage(context, isSlow = true) {
  const page = await context.newPage();
  await page.addInitScript(watchVitals);
  if (isSlow) await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}

export const vitalsOf = (page) => page.evaluate(() => window.vitals);

export async function inNewContext(browser, options, use) {
  const context = await browser.newContext({ ...PHONE, ...options });
  try {
    return await use(context);
  } finally {
    await context.close();
  }
}
