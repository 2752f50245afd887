import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../../scripts/servers/built-server.js';
import { launchBrowser } from '../browser.js';
import { JOURNEYS, PAUSE } from '../large/journeys.js';
import { seedLargeData } from '../large/seed.js';
import { traceJourney } from '../large/steps.js';
import { inNewContext } from '../phone.js';
import { medians } from '../statistics.js';

const DESKTOP = { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false, serviceWorkers: 'block' };

async function measureAt(browser, share, names) {
  const dataDir = await mkdtemp(join(tmpdir(), 'medcabinet-bench-'));
  const settings = { DATA_DIR: dataDir };
  const server = await startServer(settings);
  try {
    const seeded = await seedLargeData(server, dataDir, share);
    const figures = {};
    for (const name of names) {
      const { path, play, isPlain, runs = 1 } = JOURNEYS[name];
      if (isPlain) {
        await server.stop();
        settings.EXTENSIONS = 'off';
        await server.startAgain();
      }
      const once = (context) =>
        traceJourney(context, server.url + path, (gestures) => play(gestures, seeded), `${name}-${share}`);
      figures[name] = await medians(
        () => inNewContext(browser, { ...DESKTOP, storageState: seeded.storageState }, once),
        runs,
      );
    }
    return figures;
  } finally {
    await server.dispose();
    await rm(dataDir, { recursive: true, force: true });
  }
}

function rowsOf(name, full, tenth) {
  const steps = new Set(Object.keys(full).map((key) => key.split('|')[0]));
  return [...steps].flatMap((step) => {
    const [time, tenthTime] = [full[`${step}|time`], tenth[`${step}|time`]];
    const own = `${Math.round(full[`${step}|cpu`])} ms of processor time; ${Math.round(tenth[`${step}|cpu`])} with a tenth`;
    const longest = {
      what: `${name}, ${step}: longest task`,
      value: full[`${step}|task`],
      unit: 'ms',
      atMost: 50,
      note: own,
    };
    if (step === PAUSE) return [longest];
    return [
      longest,
      {
        what: `${name}, ${step}: time over a tenth's`,
        value: time / tenthTime,
        // A plain back end can only send every reading as an object.
        atMost: JOURNEYS[name].isPlain ? undefined : 2,
        note: `${Math.round(time)} and ${Math.round(tenthTime)} ms`,
      },
    ];
  });
}

/** `BENCH_JOURNEYS`, names with commas between them, measures only those. */
export async function measure() {
  const names = Object.keys(JOURNEYS).filter((name) => process.env.BENCH_JOURNEYS?.split(',').includes(name) ?? true);
  const browser = await launchBrowser();
  try {
    const full = await measureAt(browser, 1, names);
    const tenth = await measureAt(browser, 0.1, names);
    return names.flatMap((name) => rowsOf(name, full[name], tenth[name]));
  } finally {
    await browser.close();
  }
}
