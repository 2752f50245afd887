import { openDiaryAs } from './diary.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { choose, press } from './people.ts';

// Setting a worker's option gives these tests a server of their own, whose demo no other test has changed.
test.use({ extensions: 'on' });

/** Each area's first page, and the pages that links must lead to from there. A number in an address is `:id`. */
const AREAS = {
  consultations: [
    '/lk/tasks',
    '/lk/tasks/get',
    '/lk/tasks/:id',
    '/lk/tasks/:id/reschedule',
    '/lk/tasks/questions',
    '/lk/tasks/questions/ask',
    '/lk/tasks/questions/:id',
  ],
  account: [
    '/lk/profile',
    ...['edit', 'family', 'family/add', 'family/:id', 'security', 'notifications', 'privacy', 'appearance'].map(
      (page) => `/lk/profile/${page}`,
    ),
    '/lk/cards',
    '/lk/cards/:id/add-user',
    '/lk/tariffs',
    '/lk/support',
    '/lk/support/create-appeal',
    '/lk/support/:id',
  ],
  diary: [
    '/lk/health',
    '/lk/health?type=medical-card',
    ...`health-index pressure-static pressure-dynamic pulse oxygen temperature weight weight/:id sleep activity water
        caffeine ecg ecg/:id medications womens-calendar edit-medical-card devices observers import import/:id
        report export`
      .split(/\s+/)
      .map((page) => `/lk/health/${page}`),
  ],
  results: [
    '/lk/health',
    ...`analyses analyses/enter xray xray/:id birthmark birthmark/:id cough cough/:id diet surveys surveys/:id
        surveys/results/:id`
      .split(/\s+/)
      .map((page) => `/lk/health/${page}`),
  ],
  reference: [
    '/lk/legalCloud',
    ...`nostradamus nostradamus/:id nostradamus/:id/:id thesaurus thesaurus/:id thesaurus-result/:id/:id assistant
        assistant/:id assistant/:id/:id`
      .split(/\s+/)
      .map((page) => `/lk/legalCloud/${page}`),
    '/lk/handbook',
    '/lk/handbook/devices',
    '/lk/handbook/medicines/:id',
  ],
};

/** What is behind a tab, a search or an answer, and so has no link on a page as it opens. */
const FURTHER = {
  '/lk/health/analyses': [openTab(/Расшифр/), openTab(/Динамик/)],
  '/lk/health/surveys': [openTab(/Пройденные/)],
  '/lk/handbook': [
    async (page) => {
      await page.getByRole('combobox').fill('парацетамол');
      await page.keyboard.press('Enter');
      await page.locator('a[href*="/medicines/"]').first().waitFor();
    },
  ],
  '/lk/legalCloud/nostradamus/:id': [
    async (page) => {
      const conclusion = page.getByRole('button', { name: 'Скачать PDF' });
      const unanswered = page.getByRole('radiogroup').filter({ hasNot: page.getByRole('radio', { checked: true }) });
      while (!(await conclusion.isVisible())) {
        await choose(unanswered.getByRole('radio').first());
        await press(page, 'Далее');
        await conclusion.or(unanswered).waitFor();
      }
    },
  ],
};

/** Names and abbreviations that Russian writes in Latin letters too. */
const LATIN_IN_RUSSIAN = new Set(
  `pdf dicom dcm csv jpg jpeg png webp wav ogg sms phq gad rmssd bluetooth xlsx zip xml fhir excel omron withings
   chrome edge safari firefox android linux windows mac iphone ipad apple watch`.split(/\s+/),
);

function openTab(name) {
  return (page) => page.getByRole('tab', { name }).click();
}

function routeOf(href) {
  const { pathname, searchParams } = new URL(href);
  const route = pathname.replace(/\/$/, '').replaceAll(/\/\d+(?=\/|$)/g, '/:id');
  return searchParams.get('type') === 'medical-card' ? `${route}?type=medical-card` : route;
}

async function expectSound(page) {
  const main = page.getByRole('main');
  await expect(main.getByRole('heading', { level: 1 })).toBeVisible();
  await page.waitForLoadState('networkidle');
  await expect(main.locator('[role=status] > [inert]')).toHaveCount(0);
  const text = await page.locator('body').innerText();
  expect.soft(text).not.toMatch(/Повторить|не найден|не открыл|отключён|NaN/);
  const words = text.replaceAll(/\S+@\S+/g, '').match(/[a-z]{3,}/gi) ?? [];
  expect.soft([...new Set(words)].filter((word) => !LATIN_IN_RUSSIAN.has(word.toLowerCase()))).toEqual([]);

  for (const width of [320, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      await test.step(`${width} px, ${colorScheme}`, () => expectAccessible(page, expect.soft));
    }
  }

  await page.setViewportSize({ width: 320, height: 800 });
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  const pageWidth = () => page.evaluate(() => document.documentElement.scrollWidth);
  await expect.configure({ soft: true }).poll(pageWidth, { message: '320 px, 200% text' }).toBe(320);
  await page.evaluate(() => (document.documentElement.style.fontSize = ''));
  await page.setViewportSize({ width: 1280, height: 800 });
}

for (const [area, routes] of Object.entries(AREAS)) {
  test(`every page of the demo's ${area} is linked, Russian and accessible, at two widths in both themes @release`, async ({
    openBrowser,
    server,
  }) => {
    test.setTimeout(600_000);
    const page = await openBrowser();
    const errors = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(`${page.url()}: ${message.text()}`));
    const login = { login: '79000000001', password: 'demo-patient' };
    await openDiaryAs(page, await (await page.request.post('/api/v1/login', { data: login })).json(), routes[0]);

    // A map's iterator also visits what is added while it runs.
    const found = new Map([[routes[0], server.url + routes[0]]]);
    async function inspect() {
      await expectSound(page);
      for (const href of [
        page.url(),
        ...(await page.locator('a[href]').evaluateAll((all) => all.map((a) => a.href))),
      ]) {
        const route = routeOf(href);
        if (routes.includes(route) && !found.has(route)) found.set(route, href);
      }
    }
    for (const [route, href] of found) {
      await test.step(route, async () => {
        await page.goto(href);
        await inspect();
        for (const goFurther of FURTHER[route] ?? []) {
          await goFurther(page);
          await inspect();
        }
      });
    }

    expect.soft(routes.filter((route) => !found.has(route))).toEqual([]);
    expect(errors).toEqual([]);
  });
}
