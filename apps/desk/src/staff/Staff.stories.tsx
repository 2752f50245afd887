import { answer, calls, neverAnswer, refuse, sample, staffSample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { AdminDeskAt, shows, type Scene } from '../app/desk.fixtures.tsx';

export default {
  title: 'Screens/Desk staff',
  tags: ['!autodocs'],
  component: AdminDeskAt,
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const scene = (path: string, shown: string | RegExp, replies?: Scene['replies']): Story => ({
  args: { path, replies },
  play: shows(shown),
});

const saveButton = () => screen.findByRole('button', { name: 'Сохранить' });
const noAreas = answer(calls.deskAreas, sample.list([]));

export const Staff: Story = { ...scene('/staff', 'Нет расписания'), tags: ['visual'] };
export const StaffLoading = scene('/staff', 'Сотрудники', [neverAnswer(calls.deskStaff)]);
export const StaffFailed = scene('/staff', 'Повторить', [refuse(calls.deskStaff, 500)]);
export const LongNames = scene('/staff', /Преображенская/, [
  answer(
    calls.deskStaff,
    sample.list([
      {
        ...staffSample.doctor,
        lastName: 'Преображенская-Долгорукова',
        email: 'elena.viktorovna.preobrazhenskaya@telemedicine.example.org',
        areaIds: [1, 2, 3, 4],
      },
    ]),
  ),
]);

const saveStaff = fn(() => ({ id: 42 }));

export const Psychologist = scene('/staff/42', 'Темы: Психология');

export const NewTopicAndPassword: Story = {
  args: { path: '/staff/42', replies: [answer(calls.deskSaveStaff, saveStaff)] },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByText('Сон'));
    await userEvent.click(screen.getByLabelText(/^Новый пароль/));
    await userEvent.paste('лиловый стетоскоп');
    await userEvent.click(await saveButton());
    await screen.findByText('Сотрудник сохранён');
    const sent = { staff_id: 42, topicIds: [1, 2], password: 'лиловый стетоскоп' };
    await expect(saveStaff).toHaveBeenLastCalledWith(expect.objectContaining(sent));
  },
};

const resetFactor = fn(() => ({}));

export const LostPhone: Story = {
  args: { path: '/staff/41', replies: [answer(calls.deskResetSecondFactor, resetFactor)] },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Сбросить вход по коду' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Сбросить' }));
    await screen.findByText('Вход по коду сброшен');
    await expect(resetFactor).toHaveBeenCalledTimes(1);
  },
};

export const NothingFilledIn: Story = {
  args: { path: '/staff/new' },
  play: async ({ userEvent }) => {
    await userEvent.click(await saveButton());
    await screen.findAllByText(/Выберите хотя бы одно направление/);
    await expect(screen.getByRole('textbox', { name: /^Фамилия/ })).toHaveFocus();
  },
};

export const Areas = scene('/areas', 'Тревога, Сон, Отношения');
export const AreasEmpty = scene('/areas', 'Направлений пока нет', [noAreas]);
export const AreaWithTopics = scene('/areas/2', 'Тема 3');

export const NewClinic = scene('/', /шаг 1 из 5/, [noAreas, answer(calls.deskTasks, sample.list([]))]);

export const WrongOldPassword: Story = {
  args: {
    path: '/password',
    replies: [refuse(calls.deskChangePassword, 422, { errors: { old_password: ['Неверный пароль'] } })],
  },
  play: async ({ userEvent }) => {
    for (const label of ['Нынешний пароль', 'Новый пароль', 'Новый пароль ещё раз']) {
      await userEvent.click(await screen.findByLabelText(label));
      await userEvent.paste('лиловый стетоскоп');
    }
    await userEvent.keyboard('{Enter}');
    await screen.findByText('Неверный пароль');
    await expect(screen.getByLabelText('Нынешний пароль')).toHaveFocus();
  },
};
