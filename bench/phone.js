import { RUSSIAN } from './browser.js';

const CPU_SLOWDOWN = 4;

const PHONE = { ...RUSSIAN, viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Runs in the page. Layout shifts are summed in session windows, as the CLS metric defines. */
function watchVitals() {
  const vitals = (window.vitals = { lcp: NaN, cls: 0, slowestInteraction: 0, slowestWas: '', shifted: '' });
  const watch = (type, note, options) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true, ...options });
  let burst = { start: -Infinity, last: -Infinity, sum: 0 };
  let largestShift = 0;
  const inputs = [];
  const nameOf = (node) =>
    `«${(node?.ariaLabel ?? (node?.labels?.[0] ?? node)?.textContent ?? '').slice(0, 30).trim()}»`;

  watch('largest-contentful-paint', ({ startTime }) => (vitals.lcp = startTime));
  watch('layout-shift', ({ startTime, value, hadRecentInput, sources }) => {
    // Emulating a phone resizes the page as it opens, which Chromium counts as input.
    if (hadRecentInput && inputs.length > 0) return;
    if (value > largestShift) [largestShift, vitals.shifted] = [value, nameOf(sources[0]?.node)];
    if (startTime - burst.last > 1000 || startTime - burst.start > 5000) burst = { start: startTime, sum: 0 };
    burst.last = startTime;
    burst.sum += value;
    vitals.cls = Math.max(vitals.cls, burst.sum);
  });
  watch(
    'event',
    ({ interactionId, startTime, duration }) => {
      if (!interactionId || duration <= vitals.slowestInteraction) return;
      vitals.slowestInteraction = duration;
      vitals.slowestWas = inputs.findLast(({ timeStamp }) => timeStamp <= startTime)?.name ?? '';
    },
    { durationThreshold: 16 },
  );
  // Named now, because the control may be gone by the time its entry is reported.
  function noteInput({ timeStamp, key, target }) {
    const control = target.closest('a, button, label, input, textarea, [role]');
    inputs.push({ timeStamp, name: `${key ? `${key} in` : 'tap on'} ${nameOf(control)}` });
  }
  for (const input of ['pointerdown', 'keydown']) addEventListener(input, noteInput, true);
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
