import { gzipSync } from 'node:zlib';
import { startServer } from '../../scripts/servers/built-server.js';
import { serveFolder } from '../../scripts/serve-folder.js';
import { launchBrowser } from '../browser.js';
import { signedInState } from '../demo-session.js';
import { inNewContext, openWatchedPage, vitalsOf } from '../phone.js';
import { codeFilesIn, isCode, kilobytesOf, requestsOf } from '../requests.js';
import { openSlowLink } from '../slow-link.js';
import { medians } from '../statistics.js';

const DIGITS = '9000000001';
const LIST_ROW = 'main:not(:has([data-waiting])) [role=tabpanel] a[href*="/lk/tasks/"]';

async function visit(context, url) {
  const page = await openWatchedPage(context);
  await page.goto(url);
  await page
    .locator(url.includes('/lk') ? LIST_ROW : 'h1')
    .first()
    .waitFor();
  await page.waitForLoadState('networkidle');
  return page;
}

/** Only the script puts a mask on the digits, so the moment at which it shows is when the form responds. */
async function typeEarly(context, url) {
  const page = await openWatchedPage(context);
  await page.goto(url, { waitUntil: 'commit' });
  await page.locator('input[type=tel]:visible').focus();
  await page.keyboard.insertText(DIGITS);
  const masked = await page.waitForFunction(() => {
    const { value } = document.querySelector('input[type=tel]');
    return value.startsWith('+') && { value, at: performance.now() };
  });
  const { value, at } = await masked.jsonValue();
  // The tour is asked for once the form is live, and is not waited for.
  const requests = await requestsOf(page);
  const needed = requests.filter(({ startTime }) => startTime < requests.find(isCode).responseEnd);
  const inline = await page
    .locator('style, script:not([src])')
    .evaluateAll((all) => all.map((each) => each.textContent));
  return {
    responds: at,
    digitsLost: Number(value.replaceAll(/\D/g, '') !== `7${DIGITS}`),
    signInKb: kilobytesOf(codeFilesIn(needed)) + gzipSync(inline.join(''), { level: 9 }).length / 1000,
  };
}

async function openList(context, url) {
  const page = await openWatchedPage(context);
  await page.goto(url, { waitUntil: 'commit' });
  const shown = await page.waitForFunction((row) => document.querySelector(row) && performance.now(), LIST_ROW);
  const listShown = await shown.jsonValue();
  await page.waitForLoadState('networkidle');
  const requests = await requestsOf(page);
  // The capabilities are asked for before the first render, and so ahead of everything else.
  const data = requests.filter(({ path }) => path.startsWith('/api/') && !path.endsWith('/capabilities'));
  // Asking again for the same thing, as the list does once its socket is open, holds nothing up.
  const tasks = data.filter((each) => /task/.test(each.path) && each === data.find(({ name }) => name === each.name));
  const code = requests.filter((each) => isCode(each) && each.startTime < data[0].startTime);
  const lateIn = (some, all) => some.filter(({ startTime }) => all.some(({ responseEnd }) => responseEnd < startTime));
  const late = [...lateIn(code, code), ...lateIn(tasks, data)];
  for (const { name } of late) console.error(`Waited for another request: ${name}`);
  const inlineStyles = await page.locator('link[disabled]').getAttribute('href');
  return {
    listShown,
    listKb: kilobytesOf([inlineStyles.slice(1), ...codeFilesIn(code)]),
    listFiles: code.length,
    waitingRequests: late.length,
  };
}

/** Lets the service worker finish storing the application, then comes back on new connections. */
async function comeBack(context, link, path) {
  const [first] = context.pages();
  await first.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 200, timeout: 60_000 });
  await first.waitForTimeout(1000);
  await first.close();
  link.dropConnections();
  return (await vitalsOf(await visit(context, link.url + path))).lcp;
}

export async function measure() {
  const server = await startServer();
  const browser = await launchBrowser();
  const link = await openSlowLink(server.url);
  const floorLink = await openSlowLink(await serveFolder('bench/floor'));
  try {
    const storageState = await signedInState(server.url, link.url);
    await fetch(server.url);
    const cold = (use, options) => inNewContext(browser, options, use);

    const m = await medians(async () => ({
      floor: await cold(async (context) => (await vitalsOf(await visit(context, floorLink.url))).lcp),
      ...(await cold(async (context) => {
        const { lcp, cls } = await vitalsOf(await visit(context, link.url));
        return { lcp, cls, signInAgain: await comeBack(context, link, '/') };
      })),
      ...(await cold((context) => typeEarly(context, link.url))),
      ...(await cold(
        async (context) => ({
          ...(await openList(context, `${link.url}/lk/tasks`)),
          listAgain: await comeBack(context, link, '/lk/tasks'),
        }),
        { storageState },
      )),
    }));

    const timed = (what, value, times) => ({
      what,
      value,
      unit: 'ms',
      atMost: times && times * m.floor,
      note: `${(value / m.floor).toFixed(2)} × the floor`,
    });
    return [
      { what: 'The floor, cold: LCP', value: m.floor, unit: 'ms' },
      { what: 'Sign-in, cold: JS and CSS', value: m.signInKb, unit: 'kB', atMost: 160, note: 'inline ones included' },
      timed('Sign-in, cold: LCP', m.lcp, 1.6),
      timed('Sign-in, cold: until the form responds', m.responds, 4.5),
      { what: 'Sign-in, cold: early entries lost', value: m.digitsLost, atMost: 0 },
      { what: 'Sign-in, cold: CLS', value: m.cls, atMost: 0.02 },
      { what: 'List, cold: JS and CSS', value: m.listKb, unit: 'kB', atMost: 260, note: `${m.listFiles} requests` },
      { what: 'List, cold: requests that wait for another of their kind', value: m.waitingRequests, atMost: 0 },
      timed('List, cold: until its rows show', m.listShown),
      timed('Return visit, sign-in: LCP', m.signInAgain, 1),
      timed('Return visit, list: LCP', m.listAgain, 1),
    ];
  } finally {
    await browser.close();
    link.close();
    floorLink.close();
    await server.dispose();
  }
}
