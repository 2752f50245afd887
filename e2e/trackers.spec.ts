import { openEmptyDiary } from './diary.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

/** By page: what is typed and how it reads, then the same for the correction. */
const METRICS = {
  'pressure-dynamic': [{ Верхнее: '128', Нижнее: '82' }, '128/82', { Нижнее: '78' }, '128/78'],
  oxygen: [{ Кислород: '97' }, '97 %', { Кислород: '98' }, '98 %'],
  temperature: [{ Температура: '36,6' }, '36,6 °C', { Температура: '36.8' }, '36,8 °C'],
  weight: [{ Вес: '93,5' }, '93,5 кг', { Вес: '64' }, '64,0 кг'],
  sleep: [{ Часов: '7', Минут: '20' }, '7 ч 20 мин', { Часов: '8' }, '8 ч 20 мин'],
  activity: [{ Шаги: '5241' }, '5 241 шаг', { 'Время в движении': '40' }, '5 241 шаг, 40 мин'],
  water: [{ Объём: '300' }, '300 мл', { Объём: '330' }, '330 мл'],
  caffeine: [{ Кофеин: '95' }, '95 мг', { Кофеин: '120' }, '120 мг'],
  'pressure-static': [{ Верхнее: '135', Нижнее: '85' }, '135/85', { Верхнее: '185', Нижнее: '115' }, '185/115'],
};

/** Where it is about noon now, so that the day does not turn during the test. The sign of these names is inverted. */
function zoneAtNoon() {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}

const button = (page, name) => page.getByRole('button', { name });
const listOf = (page) => page.getByRole('group', { name: 'Записи' });

async function fillAndSave(page, fields) {
  const dialog = page.getByRole('dialog');
  for (const [name, text] of Object.entries(fields)) await dialog.getByRole('textbox', { name }).fill(text);
  await button(dialog, 'Сохранить').click();
}

async function expectOnly(page, text) {
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(listOf(page).getByRole('listitem')).toContainText([text]);
  await expect(button(listOf(page), /^Удалить/)).toHaveCount(1);
}

async function expectDeleted(page) {
  await expect(listOf(page).getByRole('listitem')).toHaveText([/Удалено/]);
  await expect(page.getByRole('figure').filter({ has: page.getByRole('radiogroup') })).toContainText('Нет данных');
}

async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

async function pulseByKeyboard(page) {
  for (const [name, pulse] of [
    ['Добавить запись', '72'],
    [/^Исправить/, '68'],
  ]) {
    await tabTo(page, button(page, name));
    await page.keyboard.press('Enter');
    await expect(page.getByRole('textbox', { name: 'Пульс' })).toBeFocused();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.type(`${pulse}\n`);
    await expectOnly(page, `${pulse} уд/мин`);
  }
  await expect(listOf(page)).toBeFocused();
  await tabTo(page, button(page, /^Удалить/));
  await page.keyboard.press('Enter');
  await expectDeleted(page);
  await expect(listOf(page)).toBeFocused();
}

/** What a page has beyond the others, tried on its corrected reading. */
const PARTICULARS = {
  async weight(page) {
    await button(page, 'Указать рост').click();
    await fillAndSave(page, { Рост: '160' });
    await expect(page.getByRole('figure', { name: 'Индекс массы тела' })).toContainText('25,0, избыточная масса');
    await expectOnly(page, 'ИМТ 25,0');
    await button(page, 'Задать цель').click();
    await fillAndSave(page, { 'Целевой вес': '60' });
    await expect(page.getByText('До цели 4,0 кг')).toBeVisible();
  },

  async temperature(page) {
    await button(page, /^Удалить/).click();
    await button(listOf(page), 'Вернуть').click();
    await expectOnly(page, '36,8 °C');
    await button(page, 'Предыдущий период').click();
    await expect(page).toHaveURL(/\?type=week&date=\d{4}-\d\d-\d\d$/);
    await button(page, 'К последней записи: сегодня').click();
    await expect(button(page, 'Следующий период')).toBeDisabled();
  },

  async 'pressure-static'(page) {
    const chart = page.getByRole('figure', { name: 'Давление' });
    await expect(chart.getByRole('link', { name: '112' })).toBeVisible();
    const plotted = await chart.locator('[data-plot]').evaluate((plot) => {
      const { top, height } = plot.getBoundingClientRect();
      const stem = plot.querySelector('line[stroke-width]').getBoundingClientRect();
      const axis = Math.max(...[...plot.querySelectorAll('text')].map((label) => Number(label.textContent) || 0));
      return [stem.top, stem.bottom].map((y) => Math.round(axis * (1 - (y - top) / height)));
    });
    expect(plotted).toEqual([185, 115]);
    await expectAccessible(page);
  },
};

test('every metric is added, corrected and deleted from an empty diary', async ({ openBrowser, server }) => {
  const page = await openBrowser({ timezoneId: zoneAtNoon(), reducedMotion: 'reduce' });
  await openEmptyDiary(page, server, '/lk/health/pulse');
  await test.step('pulse, by keyboard alone', () => pulseByKeyboard(page));

  for (const [slug, [typed, shown, retyped, corrected]] of Object.entries(METRICS)) {
    await test.step(slug, async () => {
      await page.goto(`/lk/health/${slug}`);
      await button(page, 'Добавить запись').click();
      await fillAndSave(page, typed);
      await expectOnly(page, shown);
      await button(page, /^Исправить/).click();
      await fillAndSave(page, retyped);
      if (corrected === '185/115') await button(page.getByRole('dialog'), 'Понятно').click();
      await expectOnly(page, corrected);
      await PARTICULARS[slug]?.(page);
      await button(page, /^Удалить/).click();
      await expectDeleted(page);
    });
  }
});

/** By page: the field of its target, what is typed there, and how it reads. */
const TARGETS = {
  sleep: ['Сон за сутки', '7,5', '7 ч 30 мин'],
  activity: ['Шаги за день', '6000', '6 000'],
  water: ['Вода за день', '1500', '1 500'],
  caffeine: ['Предел кофеина за день', '250', '250'],
};

test('every metric shows today by the day and by the month, and keeps a target @release', async ({
  openBrowser,
  server,
}) => {
  const page = await openBrowser({ timezoneId: zoneAtNoon(), reducedMotion: 'reduce' });
  await openEmptyDiary(page, server);

  for (const [slug, [typed, shown]] of Object.entries({ pulse: [{ Пульс: '72' }, '72 уд/мин'], ...METRICS })) {
    await test.step(slug, async () => {
      await page.goto(`/lk/health/${slug}?type=day`);
      await button(page, 'Добавить запись').click();
      await fillAndSave(page, typed);
      await expectOnly(page, shown);
      if (TARGETS[slug]) {
        const [label, target, reads] = TARGETS[slug];
        await button(page, /^(Задать|Изменить) (цель|предел)/).click();
        await fillAndSave(page, { [label]: target });
        await expect(page.getByRole('dialog')).toBeHidden();
        await page.reload();
        await expect(page.getByRole('main')).toContainText(reads);
      }
      await page.goto(`/lk/health/${slug}?type=month`);
      await expectOnly(page, shown);
    });
  }
});
