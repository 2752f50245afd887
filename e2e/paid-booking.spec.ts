import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import * as people from './people.ts';

const { heading, press } = people;

const QUESTION = 'Нужна ли операция на колене?';

test('a bought consultation keeps its text through the checkout, and cancelling it leaves credit', async ({
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  await people.signIn(page, people.BORIS);
  await page.getByRole('link', { name: 'Получить консультацию' }).click();
  await people.choose(page.getByRole('radio', { name: /^Второе мнение/ }));
  await press(page, 'Далее');
  await page.getByLabel('Что нужно обсудить?').fill(QUESTION);
  await press(page, 'Далее');
  await people.chooseLaterDay(page);
  await people.chooseTime(page);
  await press(page, 'Перейти к оплате');
  await expect(page).toHaveURL(/taskId=\d+/);
  const pay = page.getByRole('button', { name: /^Оплатить 1.490/ });

  await pay.click();
  await expect(heading(page, 'Тестовая оплата')).toBeVisible();
  await page.goBack();
  await expect(heading(page, 'Ожидает оплаты')).toBeVisible();
  await expect(page.getByText(QUESTION)).toBeVisible();
  await expectAccessible(page);

  await press(page, 'Изменить время');
  await people.chooseLaterDay(page);
  await people.chooseTime(page, page.getByRole('radio', { name: /\d\d:\d\d/, disabled: false }).last());
  await press(page, 'Перейти к оплате');

  await pay.click();
  await press(page, 'Оплатить');
  await expect(heading(page, 'Вы записаны')).toBeVisible();
  await expect(page.getByText(QUESTION)).toBeVisible();

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.getByRole('link', { name: 'Перейти в чат' }).click();
  await press(page, 'Отменить консультацию');
  await press(page, 'Да, отменить');
  await expect(people.chatLog(page)).toContainText(/зачислили 1.490.₽/);
  await page.goto('/lk/tasks');
  await expect(page.getByText(/На вашем балансе 1.490.₽/)).toBeVisible();
  await expect(page.getByText(QUESTION)).toHaveCount(1);
});
