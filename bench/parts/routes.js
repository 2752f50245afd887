import { startServer } from '../../scripts/servers/built-server.js';
import { cabinetFiles } from '../../scripts/cabinet-files.js';
import { launchBrowser } from '../browser.js';
import { signedInState } from '../demo-session.js';
import { interact } from '../interact.js';
import { inNewContext, openWatchedPage, vitalsOf } from '../phone.js';
import { codeFilesIn, kilobytesOf, requestsOf } from '../requests.js';
import { openSlowLink } from '../slow-link.js';
import { medians } from '../statistics.js';
import { traced, TRACES } from '../trace.js';

const FIGURES = {
  kilobytes: { what: 'JS and CSS beyond the list', unit: 'kB', atMost: 130 },
  cls: { what: 'CLS, phone profile', atMost: 0.02 },
  unthrottled: { what: 'slowest interaction, unthrottled', unit: 'ms', atMost: 100 },
  onPhone: { what: 'slowest interaction, phone profile', unit: 'ms', atMost: 200 },
};

/** Where the search for pages starts: the rest are found by their links. */
const STARTS = ['/auth', '/lk/tasks', '/lk/health', '/lk/profile', '/lk/cards', '/lk/tariffs', '/lk/support'];
const IN_THE_MENU = ['/lk/legalCloud', '/lk/handbook'];

function routeOf(address) {
  const { pathname, searchParams } = new URL(address, 'http://localhost');
  const route = pathname.replace(/\/$/, '').replaceAll(/\/\d+(?=\/|$)/g, '/:id');
  return searchParams.get('type') === 'medical-card' ? `${route}?type=medical-card` : route;
}

async function openCold(context, url, isSlow) {
  const page = await openWatchedPage(context, isSlow);
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator('main:not(:has([data-waiting])) h1').waitFor();
  const links = await page.locator('a[href^="/lk"]').evaluateAll((all) => all.map((a) => a.getAttribute('href')));
  const { cls, shifted } = await vitalsOf(page);
  return { page, links, files: codeFilesIn(await requestsOf(page)), cls, shifted };
}

async function measureRoute(route, open, list) {
  const unthrottled = open(false, async (opened) => {
    await interact(opened.page);
    return { ...opened, ...(await vitalsOf(opened.page)) };
  });
  // The phone spends its load waiting for the network, so that shares the machine. Its interactions do not.
  const onPhone = open(true, async ({ page, cls, shifted }) => {
    await unthrottled;
    await (TRACES ? traced(page, route, () => interact(page)) : interact(page));
    return { ...(await vitalsOf(page)), cls, shifted };
  });
  const [fast, phone] = await Promise.all([unthrottled, onPhone]);
  return {
    links: fast.links,
    values: {
      kilobytes: kilobytesOf(fast.files.filter((file) => !list.includes(file))),
      cls: phone.cls,
      unthrottled: fast.slowestInteraction,
      onPhone: phone.slowestInteraction,
    },
    notes: { cls: phone.shifted, unthrottled: fast.slowestWas, onPhone: phone.slowestWas },
  };
}

/** For each figure, its worst route and how many routes meet the target. */
function summaryOf(rows) {
  return Object.values(FIGURES).map(({ what, atMost }) => {
    const all = rows.filter((row) => row.what.endsWith(what)).sort((a, b) => b.value - a.value);
    const met = all.filter(({ value }) => value <= atMost).length;
    return { ...all[0], what: `Worst, ${all[0].what}`, note: `met on ${met} of ${all.length} routes` };
  });
}

/** `BENCH_ROUTES`, a list of addresses with commas between them, measures only those. */
export async function measure() {
  const server = await startServer();
  const browser = await launchBrowser();
  const link = await openSlowLink(server.url);
  const { list } = cabinetFiles();
  const chosen = process.env.BENCH_ROUTES?.split(',');
  // A map's iterator also visits what is added while it runs.
  const found = new Map((chosen ?? [...STARTS, ...IN_THE_MENU]).map((address) => [routeOf(address), address]));
  const rows = [];
  try {
    const [direct, slow] = [await signedInState(server.url), await signedInState(server.url, link.url)];
    for (const [route, address] of found) {
      // With no service worker, the page fetches its own code and nothing else does.
      const open = (isSlow, use) =>
        inNewContext(
          browser,
          { storageState: route === '/auth' ? undefined : isSlow ? slow : direct, serviceWorkers: 'block' },
          async (context) => use(await openCold(context, (isSlow ? link : server).url + address, isSlow)),
        );
      const runs = [];
      const figures = await medians(async (run) => (runs[run] = await measureRoute(route, open, list)).values, 3);
      for (const href of chosen ? [] : runs[0].links) if (!found.has(routeOf(href))) found.set(routeOf(href), href);
      const own = Object.entries(FIGURES).map(([name, { what, ...target }]) => ({
        ...target,
        what: `${route}: ${what}`,
        value: figures[name],
        note: runs.find(({ values }) => values[name] === figures[name]).notes[name],
      }));
      console.error(route, own.map(({ value, note = '' }) => `${Number(value.toFixed(3))} ${note}`.trim()).join(' | '));
      rows.push(...own);
    }
    return [...rows, ...summaryOf(rows)];
  } finally {
    await browser.close();
    link.close();
    await server.dispose();
  }
}
