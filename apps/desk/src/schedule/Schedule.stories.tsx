import { answer, calls, neverAnswer, refuse } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import { DeskAt, shows, type Scene } from '../app/desk.fixtures.tsx';

export default {
  title: 'Screens/Desk schedule',
  tags: ['!autodocs'],
  component: DeskAt,
  args: { path: '/schedule' },
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const scene = (shown: string | RegExp, replies?: Scene['replies']): Story => ({
  args: { replies },
  play: shows(shown),
});

const day = async (name: string) => within(await screen.findByRole('group', { name }));
const saveButton = () => screen.findByRole('button', { name: 'Сохранить' });
const noHours = answer(calls.deskSchedule, { shifts: [], absences: [] });

export const Week: Story = { ...scene('Обычная неделя'), tags: ['visual'] };
export const Loading = scene('Расписание', [neverAnswer(calls.deskSchedule)]);
export const Failed = scene('Повторить', [refuse(calls.deskSchedule, 500)]);
export const NoHoursYet = scene(/записаться нельзя/, [noHours]);

const save = fn(() => ({}));

export const SameHoursOnWorkdays: Story = {
  args: { replies: [noHours, answer(calls.deskSaveSchedule, save)] },
  play: async ({ userEvent }) => {
    await userEvent.click((await day('Понедельник')).getByRole('button', { name: 'Добавить часы' }));
    await userEvent.tripleClick(screen.getByRole('textbox', { name: 'Конец' }));
    await userEvent.paste('0:00');
    await userEvent.click(screen.getByRole('button', { name: 'Повторить во все будни' }));
    await userEvent.click(await saveButton());
    await screen.findByText('Расписание сохранено');
    const shifts = [1, 2, 3, 4, 5].map((weekday) => ({ weekday, startMinute: 540, endMinute: 1440 }));
    await expect(save).toHaveBeenLastCalledWith({ staff_id: 31, shifts, absences: [] });
  },
};

export const OverlappingHours: Story = {
  play: async ({ userEvent }) => {
    const [, afternoon] = (await day('Понедельник')).getAllByRole('textbox', { name: 'Начало' });
    await userEvent.tripleClick(afternoon as HTMLElement);
    await userEvent.paste('12');
    await userEvent.click(await saveButton());
    await screen.findByText('Пересекается с 09:00–13:00');
    await expect(afternoon).toHaveFocus();
  },
};

const errors = {
  request: ['Расписание не сохранено: эти записи оказались бы вне часов приёма.'],
  'tasks.1042': ['11 марта, 16:30 МСК · Анна Демидова · № 1042'],
  'tasks.1043': ['18 марта, 20:00 МСК · Константин Преображенский-Долгоруков · № 1043'],
};

export const BookingsInTheWay: Story = {
  args: { replies: [refuse(calls.deskSaveSchedule, 409, { errors })] },
  play: async ({ userEvent }) => {
    await userEvent.click((await day('Четверг')).getByRole('button', { name: /Удалить/ }));
    await userEvent.click(await saveButton());
    const links = await screen.findAllByRole('link', { name: /МСК/ });
    await expect(links.map((link) => link.getAttribute('href'))).toEqual(['/tasks/1042', '/tasks/1043']);
    await (await day('Четверг')).findByText('Выходной');
  },
};
