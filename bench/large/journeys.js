const button = (page, name) => page.getByRole('button', { name, exact: true }).first();
const linkTo = (page, path) => page.locator(`main a[href^="${path}"]`).first();
const periodSwitch = (page, name) => page.locator('figure label').filter({ hasText: name });

async function repeat(times, act) {
  for (let done = 0; done < times; done++) await act(done);
}

/** The chart has changed, and has finished loading. */
async function redrawn(page) {
  const [figure] = await page.locator('main figure').allTextContents();
  return { selector: 'main figure:has(input[type=range])', unlike: figure };
}

const turn = async ({ page, press }, name, control) => press(name, control, await redrawn(page));

export const PAUSE = 'between turns';

/** A glance at the chart. The page fetches the period before it meanwhile, and those tasks count too. */
const glance = ({ page, step }) => step(PAUSE, () => page.waitForTimeout(500));

const openTracker = ({ page, press }, name, slug) =>
  press(name, linkTo(page, `/lk/health/${slug}`), {
    selector: 'main:has([aria-label=Записи] li) figure input[type=range]',
  });

async function pageThroughPulse(gestures) {
  const { page } = gestures;
  await openTracker(gestures, 'open the week', 'pulse');
  await glance(gestures);
  await turn(gestures, 'switch to the month', periodSwitch(page, 'Месяц'));
  await glance(gestures);
  await turn(gestures, 'previous month', button(page, 'Предыдущий период'));
  await turn(gestures, 'next month', button(page, 'Следующий период'));
  await glance(gestures);
}

async function pulse(gestures) {
  const { page, step, press, boxOf } = gestures;
  await pageThroughPulse(gestures);
  const plot = await boxOf(page.locator('[data-plot]'));
  await repeat(12, (done) => step('move the pointer', () => page.mouse.move(...plot((done + 0.5) / 12))));
  await page.locator('figure input[type=range]').focus();
  for (const key of ['Home', 'PageUp', 'ArrowRight', 'PageUp', 'ArrowLeft', 'End']) {
    await step('walk by keys', () => page.keyboard.press(key));
  }
  await repeat(3, (done) =>
    press('more of the list', button(page, 'Показать ещё'), {
      selector: `[aria-label=Записи] li:nth-child(${40 + 20 * done})`,
    }),
  );
  await turn(gestures, 'switch to the day', periodSwitch(page, 'День'));
  await repeat(3, () => turn(gestures, 'previous day', button(page, 'Предыдущий период')));
}

async function diary(gestures) {
  const { page, press } = gestures;
  await openTracker(gestures, 'open pressure', 'pressure-static');
  await turn(gestures, 'a year of pressure by months', periodSwitch(page, 'Месяц'));
  await repeat(11, () => turn(gestures, 'a year of pressure by months', button(page, 'Предыдущий период')));
  await press('open the dashboard', page.locator('a[href="/lk/health"]:visible').first(), {
    selector: 'main:has(a[href^="/lk/health/activity"]) figure input[type=range]',
  });
  await openTracker(gestures, 'open steps', 'activity');
  await turn(gestures, 'a month of steps', periodSwitch(page, 'Месяц'));
}

async function ecg({ page, step, press, boxOf }, { ecgId }) {
  await press('open', linkTo(page, `/lk/health/ecg/${ecgId}`), { selector: '[data-trace]' });
  const paper = await boxOf(page.locator('[data-paper]'));
  async function drag(name, place, from, to) {
    await page.mouse.move(...place(from));
    await page.mouse.down();
    await repeat(20, (done) => step(name, () => page.mouse.move(...place(from + ((to - from) * (done + 1)) / 20))));
    await page.mouse.up();
  }
  await drag('drag the paper', paper, 0.9, 0.1);
  await repeat(4, () => press('zoom', button(page, 'Увеличить')));
  await repeat(5, () => press('zoom', button(page, 'Уменьшить')));
  const overview = page.getByRole('slider', { name: 'Прокрутка записи' });
  await drag('pan from end to end', await boxOf(overview.locator('+ div')), 0.001, 0.999);
  await overview.focus();
  for (const key of ['Home', 'PageUp', 'PageUp', 'End', 'PageDown'])
    await step('pan by keys', () => page.keyboard.press(key));
}

const LOG = '[role=log]';
const TOP_MESSAGE = `${LOG} [data-message]`;

async function chat({ page, step, press, boxOf }, { chatId, answer }) {
  await press('open', linkTo(page, `/lk/tasks/${chatId}`), { selector: TOP_MESSAGE });
  await page.mouse.move(...(await boxOf(page.locator(LOG)))());
  const top = () =>
    page.evaluate(
      ([log, message]) => ({
        hasEarlier: document.querySelector(`${log} button`)?.textContent === 'Показать более ранние',
        until: { selector: message, unlike: document.querySelector(message).textContent },
      }),
      [LOG, TOP_MESSAGE],
    );
  for (let now = await top(); now.hasEarlier; now = await top()) {
    await step('scroll back through all', () => page.mouse.wheel(0, -20_000), now.until);
  }
  await repeat(8, async () => step('scroll forward', () => page.mouse.wheel(0, 1500)));

  const stamp = Date.now();
  await page.getByRole('textbox', { name: 'Сообщение' }).focus();
  for (const round of [1, 2, 3]) {
    await repeat(5, () => step('type', () => page.keyboard.press('a')));
    await page.keyboard.insertText(` ${stamp}-${round}`);
    await step('send', () => page.keyboard.press('Enter'), { selector: LOG, text: `a ${stamp}-${round}` });
    await step('receive', () => answer(`Ответ ${stamp}-${round}`), { selector: LOG, text: `Ответ ${stamp}-${round}` });
  }
}

/** A journey is played once where its steps repeat within it. */
export const JOURNEYS = {
  pulse: { path: '/lk/health', play: pulse, runs: 3 },
  diary: { path: '/lk/health', play: diary },
  ecg: { path: '/lk/health/ecg', play: ecg },
  chat: { path: '/lk/tasks', play: chat },
  plain: { path: '/lk/health', play: pageThroughPulse, isPlain: true },
};
