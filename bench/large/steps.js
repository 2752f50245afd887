import { median } from '../statistics.js';
import { traced } from '../trace.js';

const STEP_TIMEOUT_MS = 30_000;

/** Runs in the page. A step lasts from its first input to the paint after which the page shows `until`. */
function installStepTimer(timeoutMs) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const shows = ({ selector = 'body', text = '', unlike }) => {
    const shown = document.querySelector('[data-waiting]') ? undefined : document.querySelector(selector)?.textContent;
    return shown !== undefined && new RegExp(text).test(shown) && shown !== unlike;
  };
  let start;
  for (const input of ['pointerdown', 'pointermove', 'keydown', 'wheel']) {
    addEventListener(input, ({ timeStamp }) => (start ??= timeStamp), { capture: true, passive: true });
  }
  window.beginStep = () => {
    start = undefined;
    window.stepBegunAt = performance.now();
  };
  window.endStep = async (name, until) => {
    start ??= window.stepBegunAt;
    for (let isShown = false; !isShown; await painted()) {
      if (performance.now() - start > timeoutMs) throw new Error(`"${name}" never showed ${JSON.stringify(until)}`);
      isShown = shows(until);
    }
    performance.mark(`from ${name}`, { startTime: start });
    performance.mark(`to ${name}`);
  };
}

/** For each name: the median time of its steps, and its longest task by the clock and by the thread's own time. */
function figuresOf({ traceEvents }) {
  const marks = (word) =>
    traceEvents
      .filter(({ cat, name }) => cat === 'blink.user_timing' && name.startsWith(word))
      .sort((a, b) => a.ts - b.ts);
  const [starts, ends] = [marks('from '), marks('to ')];
  const { pid, tid } = ends[0];
  const tasks = traceEvents.filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid);
  const steps = new Map();
  starts.forEach(({ name, ts }, index) => {
    const end = ends[index].ts;
    const own = tasks.filter((task) => task.ts + task.dur > ts && task.ts < end);
    const longest = (field) => Math.max(0, ...own.map((task) => task[field] ?? 0)) / 1000;
    const step = name.replace('from ', '');
    steps.set(step, [
      ...(steps.get(step) ?? []),
      { time: (end - ts) / 1000, task: longest('dur'), cpu: longest('tdur') },
    ]);
  });
  return Object.fromEntries(
    [...steps].flatMap(([step, repeats]) => [
      [`${step}|time`, median(repeats.map(({ time }) => time))],
      [`${step}|task`, Math.max(...repeats.map(({ task }) => task))],
      [`${step}|cpu`, Math.max(...repeats.map(({ cpu }) => cpu))],
    ]),
  );
}

function gesturesOn(page) {
  async function step(name, act, until = {}) {
    await page.evaluate(() => window.beginStep());
    await act();
    await page.evaluate(([step, shown]) => window.endStep(step, shown), [name, until]);
  }
  // Controls are found before a step begins, because finding one is itself a task in the page.
  async function boxOf(locator) {
    await locator.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const { x, y, width, height } = await locator.boundingBox();
    return (across = 0.5) => [x + width * across, y + height / 2];
  }
  async function press(name, locator, until) {
    await page.mouse.move(...(await boxOf(locator))());
    await step(name, () => page.mouse.down().then(() => page.mouse.up()), until);
  }
  return { page, step, boxOf, press };
}

/** Plays `journey` in a new page at `url`, and gives the figures of its steps under `step|time`, `step|task` and `step|cpu`. */
export async function traceJourney(context, url, journey, label) {
  const page = await context.newPage();
  await page.addInitScript(installStepTimer, STEP_TIMEOUT_MS);
  await page.goto(url, { waitUntil: 'networkidle' });
  const trace = await traced(page, label, () => journey(gesturesOn(page)));
  await page.close();
  return figuresOf(trace);
}
