import { startServer } from '../../scripts/built-server.js';
import { cabinetFiles } from '../../scripts/cabinet-files.js';
import { launchBrowser } from '../browser.js';
import { signedInState } from '../demo-session.js';
import { interact } from '../interact.js';
import { inNewContext, openWatchedPage, vitalsOf } from '../phone.js';
import { codeFilesIn, kilobytesOf, requestsOf } from '../requests.js';
import { openSlowLink } from '../slow-link.js';
import { medians } from '../statistics.js';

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
  await page.locator('main h1').waitFor();
  const links = await page.locator('a[href^="/lk"]').evaluateAll((all) => all.map((a) => a.getAttribute('href')));
  const files = codeFilesIn(await requestsOf(page));
  const { cls } = await vitalsOf(page);
  await interact(page);
  return { links, files, cls, slowest: (await vitalsOf(page)).slowestInteraction };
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
      const open = (origin, state, isSlow) =>
        inNewContext(
          browser,
          { storageState: route === '/auth' ? undefined : state, serviceWorkers: 'block' },
          (context) => openCold(context, origin + address, isSlow),
        );
      const figures = await medians(async () => {
        const fast = await open(server.url, direct, false);
        const phone = await open(link.url, slow, true);
        for (const href of chosen ? [] : fast.links) if (!found.has(routeOf(href))) found.set(routeOf(href), href);
        const kilobytes = kilobytesOf(fast.files.filter((file) => !list.includes(file)));
        return { kilobytes, cls: phone.cls, unthrottled: fast.slowest, onPhone: phone.slowest };
      }, 3);
      console.error(
        route,
        Object.values(figures)
          .map((value) => Number(value.toFixed(3)))
          .join(' '),
      );
      for (const [name, { what, ...target }] of Object.entries(FIGURES)) {
        rows.push({ what: `${route}: ${what}`, value: figures[name], ...target });
      }
    }
    return rows;
  } finally {
    await browser.close();
    link.close();
    await server.dispose();
  }
}
