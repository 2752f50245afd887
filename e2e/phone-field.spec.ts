import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';
import { heading } from './people.ts';

const SAMPLES = new URL('../../shared/data/phones/phones.json', import.meta.url);

test('every spelling of a phone gives the right number or a clear message', async ({ openBrowser }) => {
  test.skip(!existsSync(SAMPLES), 'the phone samples are not on this machine');
  const page = await openBrowser({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.goto('/auth?next=/lk/tasks');
  await expect(heading(page, 'Вход')).toBeVisible();
  const field = page.getByLabel('Телефон', { exact: true });

  const ways = {
    // A line break that came along with a copied number would be typed as Enter.
    typed: (text) => page.keyboard.type(text.replace(/[\r\n\t]/g, '')),
    async pasted(text) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press('ControlOrMeta+V');
    },
  };

  async function enter(way, text) {
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.press('Delete');
    await ways[way](text);
    return page.evaluate(async () => {
      const input = document.activeElement;
      input.blur();
      await new Promise((resolve) => setTimeout(resolve));
      const described = (input.getAttribute('aria-describedby') ?? '').split(' ');
      const message = described.map((id) => document.getElementById(id)?.textContent ?? '').join('');
      input.focus();
      return { number: `+${input.value.replace(/\D/g, '')}`, message };
    });
  }

  async function chooseCountry(region) {
    await field.clear();
    await page.getByLabel('Код страны').selectOption(region);
    await field.focus();
  }

  const samples = JSON.parse(readFileSync(SAMPLES, 'utf8'));
  const faults = [];
  const needOwnCountry = new Set();

  await chooseCountry('RU');
  for (const { e164, forms } of samples) {
    for (const { input } of forms) {
      const { number, message } = await enter('pasted', input);
      if (number !== e164) needOwnCountry.add(input);
      const isClear = number === e164 ? message === '' : /Неверный формат.*: /.test(message);
      if (!isClear) faults.push(`${input} pasted with Russia chosen gave ${number} «${message}»`);
    }
  }

  for (const { country, e164, forms } of samples) {
    await chooseCountry(country);
    // Typing is slow, so of the foreign spellings only the plainest and those that Russia could not read are typed.
    for (const { input } of forms) {
      if (country !== 'RU' && input !== e164 && !needOwnCountry.has(input)) continue;
      const { number, message } = await enter('typed', input);
      if (number !== e164 || message) faults.push(`${input} typed with ${country} chosen gave ${number} «${message}»`);
    }
  }
  expect(faults).toEqual([]);
});
