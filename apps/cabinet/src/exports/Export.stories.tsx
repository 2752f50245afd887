import { answer, calls, refuse } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Health/Export',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/health/export' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

export const DownloadFails: Story = {
  args: { replies: [refuse(calls.exportLink, 500)] },
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: 'Скачать CSV' }));
    await screen.findByText(/Не удалось скачать файл/);
    await screen.findByText(/1\s248\sизмерений, 2\sкурса лекарств, 1\sанализ/);
  },
};

export const Empty: Story = {
  args: { replies: [answer(calls.exportContents, { readings: 0, courses: 0, labReports: 0 })] },
  async play() {
    await shows(/Пока выгружать нечего/)();
    await expect(screen.queryByRole('button', { name: /^Скачать/ })).toBeNull();
    await expect(screen.getByRole('link', { name: 'Перейти к архиву' })).toHaveAttribute('href', '/lk/profile/privacy');
  },
};
