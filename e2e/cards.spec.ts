import { addChild, describeMember, issueCard, saveMember } from './cards.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { register } from './newcomer.ts';
import { heading, press } from './people.ts';

const OWNER = '+7 900 555-70-01';
const MEMBER = '+7 900 555-70-02';

async function issueAtDesk(desk) {
  await desk.goto('/desk/cards');
  await desk.getByLabel('Электронная почта').fill('admin@example.org');
  await desk.getByLabel('Пароль', { exact: true }).fill('demo-staff');
  await press(desk, 'Войти');
  return issueCard(desk, 'Семейный');
}

test('a certificate from the desk is added by keyboard, shared with a family, taken back and blocked @release', async ({
  openBrowser,
}) => {
  const desk = await openBrowser();
  const { number, code } = await issueAtDesk(desk);

  const owner = await openBrowser();
  await register(owner, { phone: OWNER });
  await owner.getByRole('link', { name: 'Карты' }).click();
  await expect(owner.getByText('У вас пока нет карт')).toBeVisible();
  const addCard = owner.getByRole('button', { name: 'Добавить карту' });
  await addCard.focus();
  await owner.keyboard.press('Enter');
  await expect(owner.getByLabel('Карта или сертификат')).toBeFocused();
  await owner.keyboard.type(number);
  await owner.keyboard.press('Tab');
  await owner.keyboard.type('000000\n');
  await expect(owner.getByText('Неверный номер карты или код активации')).toBeVisible();
  await owner.keyboard.press('ControlOrMeta+a');
  await owner.keyboard.type(`${code.toLowerCase()}\n`);
  await expect(owner.getByRole('dialog', { name: /Поздравляем/ })).toContainText(number);
  await owner.keyboard.press('Escape');
  await expect(addCard).toBeFocused();

  await addChild(owner);
  await describeMember(owner, { lastName: 'Лебедева', firstName: 'Вера', birthDate: '14.10.1958' });
  await owner.getByLabel('Телефон', { exact: true }).fill(MEMBER);
  await saveMember(owner, 'vera@example.org');

  const member = await openBrowser(PHONE);
  await register(member, { phone: MEMBER, firstName: 'Вера', lastName: 'Лебедева' });
  await member.getByRole('link', { name: 'Карты' }).click();
  await expect(member.getByText('Әлия О.')).toBeVisible();
  await expect(member.getByText('Айша')).toBeHidden();
  await expectAccessible(member);
  await member.getByRole('link', { name: 'Записаться: Педиатр' }).click();
  await expect(member.getByRole('radio', { name: /^Педиатр/ })).toBeChecked();

  await press(owner, '+1, показать всех');
  await press(owner, 'Удалить: Вера Лебедева');
  await press(owner, 'Удалить');
  await expect(owner.getByRole('heading', { name: 'Участники', exact: true })).toBeFocused();
  await member.goto('/lk/cards');
  await expect(member.getByText('У вас пока нет карт')).toBeVisible();

  await desk.getByRole('searchbox').fill(OWNER);
  await expect(desk.getByRole('row')).toHaveCount(2);
  await desk.getByRole('button', { name: /^Заблокировать карту/ }).click();
  await press(desk, 'Заблокировать');
  await expect(desk.getByRole('row').last()).toContainText('Заблокирована');
  await owner.reload();
  await expect(heading(owner, 'Карты')).toBeVisible();
  await expect(owner.getByText('Нет доступных услуг')).toBeVisible();
});
