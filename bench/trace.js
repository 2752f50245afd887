import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A folder for traces with a profile, which Chrome's Performance panel opens. Profiling slows the page. */
export const TRACES = process.env.BENCH_TRACES;
const CATEGORIES = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];
const PROFILE_CATEGORIES = ['devtools.timeline', 'disabled-by-default-v8.cpu_profiler'];

/** Gives Chromium's trace of what `play` does in the page, and saves it under `label` if traces are asked for. */
export async function traced(page, label, play) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: [...CATEGORIES, ...(TRACES ? PROFILE_CATEGORIES : [])] });
  await play();
  const trace = await browser.stopTracing();
  if (TRACES) {
    mkdirSync(TRACES, { recursive: true });
    writeFileSync(join(TRACES, `${label.replaceAll(/\W+/g, '-').replace(/^-/, '')}.json`), trace);
  }
  return JSON.parse(trace);
}
