import { expect, test } from './fixtures.ts';
import { ANNA, choose, chooseLaterDay, chooseTime, heading, press, signIn } from './people.ts';

/** From any signed-in page. Ends on the family's list. `birthDate` is as it is typed: `29.02.2020`. */
export async function addChild(page, { firstName, lastName, birthDate = '29.02.2020', sex = 'Мужской' }) {
  await page.goto('/lk/profile/family');
  await page.getByRole('link', { name: 'Добавить близкого' }).click();
  await page.getByRole('button', { name: /Кем вам приходится/ }).click();
  await page.getByRole('option', { name: 'Ребёнок' }).click();
  await page.getByLabel('Фамилия', { exact: true }).fill(lastName);
  await page.getByLabel('Имя', { exact: true }).fill(firstName);
  await page.getByLabel('Дата рождения', { exact: true }).fill(birthDate);
  await choose(page.getByRole('radio', { name: sex }));
  await press(page, 'Добавить');
  await expect(heading(page, 'Семья')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Члены семьи' })).toContainText(`${lastName} ${firstName}`);
}

/** For a back end without our extensions, where a booking has no field for the patient. */
export function bookingForChildTest() {
  test("a child's name and age go on top of the description", async ({ openBrowser }) => {
    const page = await openBrowser();
    await signIn(page, ANNA);
    await page.goto('/lk/profile/family');
    await press(page, 'Записать: Демидов Миша');
    await choose(page.getByRole('radio', { name: /^Педиатр/ }));
    await press(page, 'Далее');
    await expect(page.getByRole('radio', { name: /Демидов Миша/ })).toBeChecked();
    await press(page, 'Далее');
    await page.getByLabel('Что вас беспокоит?').fill('Кашель по ночам');
    await expect(page.getByLabel(/Имя ребёнка/)).toBeHidden();
    await press(page, 'Далее');
    await chooseLaterDay(page);
    await chooseTime(page);
    await press(page, 'Получить консультацию');
    await page.getByRole('link', { name: 'Перейти в чат' }).click();
    await expect(page.getByText(/Пациент: Демидов Миша, 7\sлет\s+Кашель по ночам/)).toBeVisible();
  });
}
