import { answer, calls, dropConnection, neverAnswer, profileSample, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from 'storybook/test';
import { goBack, screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Profile editor',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/profile/edit' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const PATIENCE = { timeout: 5000 };

const textbox = (name: string) => screen.findByRole('textbox', { name }, PATIENCE);
const combobox = (name: string) => screen.findByRole('combobox', { name }, PATIENCE);
const press = async (name: string | RegExp) => userEvent.click(await screen.findByRole('button', { name }, PATIENCE));
const pick = async (name: RegExp) => userEvent.click(await screen.findByRole('option', { name }, PATIENCE));

async function retype(field: Promise<HTMLElement>, text: string) {
  await userEvent.clear(await field);
  if (text) await userEvent.paste(text);
}

const expectMessage = async (field: Promise<HTMLElement>, message: RegExp) => {
  const input = await field;
  await waitFor(() => expect(input).toHaveAccessibleDescription(message));
};

const sent = fn();

const stored = (profile: typeof sample.patient) => ({
  replies: [
    answer(calls.profile, profile),
    answer(calls.updateProfile, (changes) => {
      sent(changes);
      return { ...profile, ...changes };
    }),
  ],
});

async function expectSaved(changes: object) {
  await press('Сохранить');
  await screen.findByRole('dialog', { name: 'Изменения сохранены' });
  await expect(sent).toHaveBeenLastCalledWith(changes);
}

export const Full: Story = { args: stored(profileSample.detailed), play: shows('anna@почта.рф', /ул\. Советская/) };

export const Loading: Story = { args: { replies: [neverAnswer(calls.profile)] }, play: shows('Загрузка') };

export const ServerFault: Story = { args: { replies: [refuse(calls.profile, 500)] }, play: shows('Повторить') };

export const Empty: Story = {
  args: {
    replies: [
      answer(calls.profile, { id: 7, phone: '77011234567', first_name: 'Әлия', last_name: 'О’Нил', country_code: 398 }),
    ],
  },
  play: async () => {
    await expect(await screen.findByRole('radio', { name: 'Женский' })).not.toBeChecked();
    await shows('Указать', 'Добавить')();
  },
};

export const Saved: Story = {
  args: stored(profileSample.detailed),
  play: async () => {
    await retype(textbox('Отчество'), '');
    await retype(textbox('Дата рождения'), '');
    await press('Удалить +7(900)000-0011');
    await press(/^Адрес проживания/);
    await press('Удалить адрес');
    await expectSaved({ middle_name: '', date_of_birth: null, additional_phones: [], address: '' });
    await expect(screen.getByRole('link', { name: 'Вернуться на главную' })).toHaveAttribute('href', '/lk/tasks');
  },
};

const odd = {
  ...sample.patient,
  first_name: 'Я',
  last_name: 'Константинопольская-Преображенская-Задунайская 2-я',
  date_of_birth: '1899-12-31',
  additional_phones: ['5070'],
  address: '{"region":{"na',
};

export const OddStoredValues: Story = {
  args: stored(odd),
  play: async () => {
    await retype(textbox('Отчество'), 'Петровна');
    await expectSaved({ middle_name: 'Петровна' });
    await press('Продолжить редактирование');
  },
};

export const Problems: Story = {
  play: async () => {
    await retype(textbox('Имя'), 'Анна2');
    await retype(textbox('Дата рождения'), '11.03.2027');
    await retype(combobox('Страна'), '');
    await userEvent.keyboard('{Escape}');
    await press('Добавить телефон');
    await userEvent.paste('8 900 000-00-01');
    for (const email of ['Ivan@почта.рф', 'ivan@xn--80a1acny.xn--p1ai']) {
      await press('Добавить почту');
      await userEvent.paste(email);
    }
    await press('Сохранить');
    await expect(await textbox('Имя')).toHaveFocus();
    await expectMessage(textbox('Дата рождения'), /не может быть в будущем/);
    await expectMessage(combobox('Страна'), /Обязательно/);
    await expectMessage(textbox('Дополнительный телефон 1'), /основной номер/);
    await expectMessage(textbox('Дополнительная почта 2'), /уже есть в списке/);
  },
};

const errors = { last_name: ['Фамилия не совпадает с полисом'], snils: ['Укажите СНИЛС в поддержке'] };

export const RefusedByServer: Story = {
  args: { replies: [refuse(calls.updateProfile, 422, { errors })] },
  play: async () => {
    await retype(textbox('Фамилия'), 'Орлова');
    await press('Сохранить');
    await expectMessage(textbox('Фамилия'), /не совпадает с полисом/);
    await shows('Укажите СНИЛС в поддержке')();
  },
};

export const ConnectionLost: Story = {
  args: { replies: [dropConnection(calls.updateProfile)] },
  play: async () => {
    await retype(textbox('Фамилия'), 'Орлова');
    window.scrollTo(0, document.body.scrollHeight);
    await press('Сохранить');
    await waitFor(() => expect(screen.getByRole('alert')).toHaveFocus());
    const { left, top, width } = screen.getByRole('alert').getBoundingClientRect();
    await expect(screen.getByRole('alert')).toContainElement(
      document.elementFromPoint(left + width / 2, top + 2) as HTMLElement,
    );
    await expect(await textbox('Фамилия')).toHaveValue('Орлова');
  },
};

export const LeftAndResumed: Story = {
  play: async () => {
    await retype(textbox('Фамилия'), 'Орлова');
    await userEvent.click(screen.getAllByRole('link', { name: 'Профиль' })[0] as HTMLElement);
    await userEvent.click(await screen.findByRole('link', { name: 'Вернуться к правкам' }));
    await expect(await textbox('Фамилия')).toHaveValue('Орлова');
    await press('Отменить их');
    await expect(await textbox('Фамилия')).toHaveValue('Демидова');
  },
};

export const NewNumberInKazakhstan: Story = {
  async play() {
    await press(/^Телефон/);
    const number = textbox('Новый номер');
    await retype(number, '+7 701 123-45-67');
    await expect(await number).toHaveAccessibleDescription(/Казахстан/);
    await retype(number, '+7 916 123-45-67');
    await expect(await number).not.toHaveAccessibleDescription(/Казахстан/);
  },
};

async function askForPhoneCode() {
  await press(/^Телефон/);
  await retype(textbox('Новый номер'), '+7 916 123-45-67');
  await press('Продолжить');
  await textbox('Код');
}

export const PressOutsideKeepsTheCodeStep: Story = {
  play: async () => {
    await askForPhoneCode();
    await userEvent.click(screen.getByRole('dialog').parentElement as HTMLElement);
    await expect(screen.getByRole('textbox', { name: 'Код' })).toBeInTheDocument();
  },
};

export const BackClosesOnlyTheDialog: Story = {
  args: { path: '/lk/profile' },
  play: async () => {
    await userEvent.click(await screen.findByRole('link', { name: 'Редактировать' }, PATIENCE));
    await askForPhoneCode();
    await goBack();
    await press(/^Телефон/);
    await textbox('Код');
    await goBack();
    await textbox('Фамилия');
    await goBack();
    await screen.findByRole('link', { name: 'Редактировать' });
  },
};

export const AddressPicker: Story = {
  play: async () => {
    await press(/^Адрес проживания/);
    await userEvent.type(await combobox('Город или населённый пункт'), 'орел');
    await pick(/г Орёл/);
    await retype(textbox('Улица'), 'ул. Ленина');
    await retype(textbox('Дом'), '12а');
    await expect(await combobox('Город или населённый пункт')).toHaveValue('Орловская обл, г Орёл');
  },
};

export const DirectoriesDown: Story = {
  args: { replies: [refuse(calls.countries, 500), refuse(calls.addresses, 500), ...stored(sample.patient).replies] },
  play: async () => {
    await retype(combobox('Страна'), 'каз');
    await pick(/Казахстан/);
    await press(/^Адрес проживания/);
    await userEvent.type(await combobox('Город или населённый пункт'), 'Алматы');
    await screen.findByText(/Можно оставить свой вариант/, {}, PATIENCE);
    await userEvent.keyboard('{Tab}пр. Абая{Tab}10');
    await press('Готово');
    await expectSaved({ country_code: 398, address: expect.stringContaining('"Алматы, пр. Абая, д. 10"') as string });
  },
};
