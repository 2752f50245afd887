import { answer, calls, dropConnection, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, within } from 'storybook/test';
import { DeskAt, shows, type Scene } from '../app/desk.fixtures.tsx';

const admin = answer(calls.deskMember, { ...sample.therapist, is_admin: true });

export default {
  title: 'Screens/Desk cards',
  tags: ['!autodocs'],
  component: DeskAt,
  args: { path: '/cards', replies: [admin] },
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;
type User = Parameters<NonNullable<Story['play']>>[0]['userEvent'];

const scene = (reply: typeof admin, shown: string): Story => ({
  args: { replies: [admin, reply] },
  play: shows(shown),
});

const submit = (user: User) => user.click(screen.getByRole('button', { name: 'Выпустить' }));

async function chooseTariff(user: User) {
  await user.click(await screen.findByRole('button', { name: 'Выпустить карты' }));
  await user.click(await within(await screen.findByRole('dialog')).findByRole('button', { name: /Тариф/ }));
  await user.click((await screen.findAllByRole('option'))[0] as HTMLElement);
}

export const List: Story = {
  play: async () => {
    await screen.findByText('Не активирована');
  },
};
export const Loading = scene(neverAnswer(calls.deskCards), 'Выпустить карты');
export const Empty = scene(answer(calls.deskCards, sample.list([])), 'Карт пока нет');
export const Failed = scene(refuse(calls.deskCards, 500), 'Повторить');

export const NothingFound: Story = {
  play: async ({ userEvent }) => {
    await userEvent.type(await screen.findByRole('searchbox'), '999');
    await screen.findByText('Ничего не найдено');
  },
};

export const BatchIssued: Story = {
  play: async ({ userEvent }) => {
    await chooseTariff(userEvent);
    await userEvent.type(screen.getByLabelText('Сколько карт'), '{Backspace}3');
    await submit(userEvent);
    const dialog = await screen.findByRole('dialog', { name: 'Выпущено карт: 3' });
    await expect(within(dialog).getAllByText(/^Код \w{6}$/)).toHaveLength(3);
  },
};

export const UnknownPatient: Story = {
  args: {
    replies: [
      admin,
      refuse(calls.deskIssueCards, 422, { errors: { phone: ['Пользователь с таким номером не найден'] } }),
    ],
  },
  play: async ({ userEvent }) => {
    await chooseTariff(userEvent);
    await userEvent.click(screen.getByText('Сразу пациенту'));
    await userEvent.type(screen.getByLabelText('Телефон пациента'), '9161234567');
    await submit(userEvent);
    await screen.findByText('Пользователь с таким номером не найден');
  },
};

export const ReplyLost: Story = {
  args: { replies: [admin, dropConnection(calls.deskIssueCards)] },
  play: async ({ userEvent }) => {
    await chooseTariff(userEvent);
    await submit(userEvent);
    await screen.findByText(/Карты могли выпуститься/);
  },
};

export const BlockingFailed: Story = {
  args: { replies: [admin, refuse(calls.deskBlockCard, 503)] },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: /Заблокировать карту.*0001$/ }));
    await userEvent.click(await screen.findByRole('button', { name: 'Заблокировать' }));
    await screen.findByText(/Сервис временно недоступен/);
  },
};
